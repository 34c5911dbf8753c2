{# A fast 64-bit hash of columns of any type. It differs between engines, so it can match rows but never order them. #}
{% macro fast_hash(columns) %}
    {{- return(adapter.dispatch('fast_hash', 'citegauge')(columns)) -}}
{% endmacro %}

{% macro default__fast_hash(columns) -%}
    {%- for column in columns %}hashtextextended(coalesce(cast({{ column }} as text), ''), {% endfor %}0{{ ')' * columns | length }}
{%- endmacro %}

{% macro duckdb__fast_hash(columns) -%}
    {#- DuckDB joins the columns' hashes by xor, so without a second round a bit_xor of rows could cancel them. -#}
    hash(hash({{ columns | join(', ') }}))
{%- endmacro %}
