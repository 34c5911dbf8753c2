{# Undefined is null, and integers never divide as integers. #}
{% macro ratio(numerator, denominator) -%}
    ({{ citegauge.as_double(numerator) }} / nullif({{ citegauge.as_double(denominator) }}, 0))
{%- endmacro %}

{# The sum of a count over the rows that meet a condition: 0 if there are none, and a bigint on every engine. #}
{% macro count_where(condition, n='n') -%}
    cast(coalesce(sum(case when {{ condition }} then {{ n }} end), 0) as bigint)
{%- endmacro %}
