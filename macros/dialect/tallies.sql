{#
    A query with one row per row of `relation`, which `keys` name. For each `element` of its `array`, the expression
    `outcome` is worked out, and `totals` gives aggregates of that column by name, which must pass over
    nulls. The array must not be empty.
#}
{% macro tally_elements(relation, keys, array, outcome, totals) %}
    {%- set columns = [] -%}
    {%- for name, total in totals.items() %}{% do columns.append(total ~ ' as ' ~ name) %}{% endfor -%}
    {{- return(adapter.dispatch('tally_elements', 'citegauge')(relation, keys | join(', '), array, outcome,
        columns | join(', '))) -}}
{% endmacro %}

{% macro default__tally_elements(relation, keys, array, outcome, totals) -%}
    select {{ keys }}, {{ totals }}
    from (
        select {{ keys }}, {{ outcome }} as outcome
        from (select *, {{ citegauge.explode(array) }} as element from {{ relation }}) as elements
    ) as outcomes
    group by {{ keys }}
{%- endmacro %}

{# Row by row, since PostgreSQL would sort every element. Without `offset 0`, each total works `outcome` out anew. #}
{% macro postgres__tally_elements(relation, keys, array, outcome, totals) -%}
    select {{ keys }}, totals.*
    from {{ relation }}
    cross join lateral (
        select {{ totals }}
        from (
            select {{ outcome }} as outcome
            from (select unnest({{ array }}) as element) as elements
            offset 0
        ) as outcomes
        where outcome is not null
    ) as totals
{%- endmacro %}
