{# A date or timestamp as `2024-01-31`, whatever the session's date style. #}
{% macro iso_day(moment) %}
    {{- return(adapter.dispatch('iso_day', 'citegauge')(moment)) -}}
{% endmacro %}

{% macro default__iso_day(moment) -%}
    to_char(cast({{ moment }} as timestamp), 'YYYY-MM-DD')
{%- endmacro %}

{% macro duckdb__iso_day(moment) -%}
    strftime({{ moment }}, '%Y-%m-%d')
{%- endmacro %}


{# Calendar days from one timestamp to another. #}
{% macro days_between(earlier, later) %}
    {{- return(adapter.dispatch('days_between', 'citegauge')(earlier, later)) -}}
{% endmacro %}

{% macro default__days_between(earlier, later) -%}
    (cast({{ later }} as date) - cast({{ earlier }} as date))
{%- endmacro %}
