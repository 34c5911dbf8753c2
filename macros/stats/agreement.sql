{# Agreement beyond chance: Cohen's kappa and Gwet's AC1 differ only in what they take chance to be. #}
{% macro beyond_chance(observed, chance) -%}
    (({{ observed }} - {{ chance }}) / nullif(1 - {{ chance }}, 0))
{%- endmacro %}

{#
    How far one item moves that figure, per unit of its share of the weight (Fleiss, Cohen and Everitt's linearisation).
    `agrees` is 1 or 0, and `item_chance` the item's own term of the chance agreement, whose mean is `chance`.
#}
{% macro beyond_chance_influence(agrees, item_chance, observed, chance) -%}
    (
        ({{ agrees }} - {{ observed }})
        - 2 * (1 - {{ citegauge.beyond_chance(observed, chance) }}) * ({{ item_chance }} - {{ chance }})
    ) / nullif(1 - {{ chance }}, 0)
{%- endmacro %}


{#
    The chance-corrected agreement of each group, and the influence of each of its rows.
    `pairs` has the `keys`, a class from each side (`left_class`, `right_class`), `total_weight` and `is_ac1`.
    A row of weight 0 changes no estimate but still gets its influence. AC1 needs two classes.
#}
{% macro with_agreement(pairs, keys) -%}
    {%- set group = keys | join(', ') -%}
    with shares as (
        select *, sum(total_weight) over (partition by {{ group }}) as group_weight from {{ pairs }}
    ),

    margins as (
        select {{ group }}, class_name, sum(left_weight) as left_weight, sum(right_weight) as right_weight
        from (
            select {{ group }}, left_class as class_name, total_weight as left_weight, 0 as right_weight from {{ pairs }}
            union all
            select {{ group }}, right_class as class_name, 0 as left_weight, total_weight as right_weight from {{ pairs }}
        ) as sides
        group by {{ group }}, class_name
    ),

    terms as (
        select
            shares.*,
            shares.total_weight / shares.group_weight as share,
            case when shares.left_class = shares.right_class then 1 else 0 end as agrees,
            case
                when shares.is_ac1
                    then 1 - (lefts.left_weight + lefts.right_weight + rights.left_weight + rights.right_weight) / (4 * shares.group_weight)
                else (lefts.right_weight + rights.left_weight) / (2 * shares.group_weight)
            end as item_chance
        from shares
        inner join margins as lefts on {{ citegauge.same('shares', 'lefts', keys) }} and shares.left_class = lefts.class_name
        inner join margins as rights on {{ citegauge.same('shares', 'rights', keys) }} and shares.right_class = rights.class_name
        where shares.group_weight > 0
    ),

    agreements as (
        select
            *,
            sum(share * agrees) over same_group as observed,
            {#- Rounding must not turn 0/0 into a number when both sides used one and the same class. #}
            case
                when sum(share * item_chance) over same_group > 1 - 1e-12 then 1
                else sum(share * item_chance) over same_group
            end as chance
        from terms
        window same_group as (partition by {{ group }})
    )

    select
        *,
        {{ citegauge.without_noise(citegauge.beyond_chance('observed', 'chance')) }} as estimate,
        {{ citegauge.beyond_chance_influence('agrees', 'item_chance', 'observed', 'chance') }} / group_weight as influence
    from agreements
{%- endmacro %}


{# A figure that is 0 or 1 by arithmetic must not read as 1e-17, which a gate would take for a gain. #}
{% macro without_noise(value) -%}
    case when abs({{ value }}) < 1e-12 then 0 when abs({{ value }} - 1) < 1e-12 then 1 else {{ value }} end
{%- endmacro %}


{# Each row of `pairs` twice, ready for with_agreement: with `grain` 'graded' as labelled, and 'binary' as supported or not. #}
{% macro binary_and_graded(pairs, left_label, right_label, weight) -%}
    select
        pairs.*,
        grains.grain,
        {%- for side, label in [('left', left_label), ('right', right_label)] %}
            case
                when grains.grain = 'graded' then pairs.{{ label }}
                else {{ citegauge.as_text(citegauge.is_supported('pairs.' ~ label)) }}
            end as {{ side }}_class,
        {%- endfor %}
        {{ citegauge.as_double('pairs.' ~ weight) }} as total_weight,
        false as is_ac1
    from {{ pairs }} as pairs
    cross join (values ('binary'), ('graded')) as grains (grain)
{%- endmacro %}


{# Cohen's kappa straight from a two-by-two table, where no interval is wanted. #}
{% macro binary_kappa(tp, fp, fn, tn) -%}
    {%- set tp, fp, fn, tn = '(' ~ tp ~ ')', '(' ~ fp ~ ')', '(' ~ fn ~ ')', '(' ~ tn ~ ')' -%}
    {%- set total = '(' ~ [tp, fp, fn, tn] | join(' + ') ~ ')' -%}
    {%- set chance -%}
        (({{ tp }} + {{ fp }}) * ({{ tp }} + {{ fn }}) + ({{ fn }} + {{ tn }}) * ({{ fp }} + {{ tn }})) / ({{ total }} * {{ total }})
    {%- endset -%}
    {{ citegauge.without_noise(citegauge.beyond_chance('(' ~ tp ~ ' + ' ~ tn ~ ') / ' ~ total, chance)) }}
{%- endmacro %}
