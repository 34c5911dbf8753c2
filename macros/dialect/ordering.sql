{# Text that sorts by its bytes, whatever the database's collation. #}
{% macro bytewise(text) %}
    {{- return(adapter.dispatch('bytewise', 'citegauge')(text)) -}}
{% endmacro %}

{% macro default__bytewise(text) -%}
    {{ text }}
{%- endmacro %}

{% macro postgres__bytewise(text) -%}
    {{ text }} collate "C"
{%- endmacro %}
