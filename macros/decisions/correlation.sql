{#
    The weighted correlation (phi) of two columns of 0 and 1 in each group, and the influence of each row.
    `pairs` has the `keys`, `x`, `y` and `total_weight`. A group in which either is constant has no rows.
#}
{% macro with_correlation(pairs, keys) -%}
    {%- set group = keys | join(', ') -%}
    with totals as (
        select
            *,
            sum(total_weight) over same_group as group_weight,
            sum(total_weight * x) over same_group as x_yes,
            sum(total_weight * (1 - x)) over same_group as x_no,
            sum(total_weight * y) over same_group as y_yes,
            sum(total_weight * (1 - y)) over same_group as y_no
        from {{ pairs }}
        window same_group as (partition by {{ group }})
    ),

    standardised as (
        select
            *,
            (x * x_no - (1 - x) * x_yes) / sqrt(x_yes * x_no) as x_score,
            (y * y_no - (1 - y) * y_yes) / sqrt(y_yes * y_no) as y_score
        from totals
        where x_yes * x_no * y_yes * y_no > 0
    ),

    correlations as (
        select *, sum(total_weight * x_score * y_score) over (partition by {{ group }}) / group_weight as estimate
        from standardised
    )

    select
        *,
        (x_score * y_score - estimate * (x_score * x_score + y_score * y_score) / 2) / group_weight as influence
    from correlations
{%- endmacro %}
