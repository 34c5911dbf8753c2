{# A fast 64-bit hash that differs between engines: for finding candidates, never for a result. #}
{% macro fast_hash(columns) %}
    {{- return(adapter.dispatch('fast_hash', 'citegauge')(columns)) -}}
{% endmacro %}

{% macro default__fast_hash(columns) -%}
    {%- for column in columns %}hashtextextended({{ column }}, {% endfor %}0{{ ')' * columns | length }}
{%- endmacro %}

{% macro duckdb__fast_hash(columns) -%}
    hash({{ columns | join(', ') }})
{%- endmacro %}
