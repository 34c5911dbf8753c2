{# A fast 64-bit hash that differs between engines: it can match rows but never order them. Users' text needs text_hash. #}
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


{% macro text_hash(text) %}
    {{- return(adapter.dispatch('text_hash', 'citegauge')(text)) -}}
{% endmacro %}

{% macro default__text_hash(text) -%}
    {{ citegauge.fast_hash([text]) }}
{%- endmacro %}

{% macro duckdb__text_hash(text) -%}
    {#-
        DuckDB's hash collides on texts that differ only at the ends of its 8-byte blocks, as case-000-trial-0 and
        case-009-trial-7 do. Shifted by half a block, those bytes are well mixed.
    -#}
    hash({{ text }}, '....' || {{ text }})
{%- endmacro %}
