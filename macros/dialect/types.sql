{# Types are written as PostgreSQL spells them, everywhere. This gives the engine's own spelling. #}
{% macro data_type(name) %}
    {{- return(adapter.dispatch('data_type', 'citegauge')(name)) -}}
{% endmacro %}

{% macro default__data_type(name) %}
    {{- return(name) -}}
{% endmacro %}


{% macro as_type(expression, name) -%}
    cast({{ expression }} as {{ citegauge.data_type(name) }})
{%- endmacro %}

{% macro as_double(expression) -%}
    {{ citegauge.as_type(expression, 'double precision') }}
{%- endmacro %}

{% macro as_text(expression) -%}
    {{ citegauge.as_type(expression, 'text') }}
{%- endmacro %}


{# Any text, a user's included, as a SQL string. #}
{% macro literal(text) %}
    {{- return(adapter.dispatch('literal', 'citegauge')(text | string)) -}}
{% endmacro %}

{% macro default__literal(text) -%}
    '{{ text | replace("'", "''") }}'
{%- endmacro %}


{# A column of any timestamp type as UTC, whatever the session's time zone. #}
{% macro as_utc(expression, stored_type) %}
    {{- return(adapter.dispatch('as_utc', 'citegauge')(expression, stored_type | lower)) -}}
{% endmacro %}

{% macro default__as_utc(expression, stored_type) -%}
    {%- if 'with time zone' in stored_type -%}
        timezone('UTC', {{ expression }})
    {%- else -%}
        {{ citegauge.as_type(expression, 'timestamp') }}
    {%- endif -%}
{%- endmacro %}


{% macro utc_now() %}
    {{- return(adapter.dispatch('utc_now', 'citegauge')()) -}}
{% endmacro %}

{% macro default__utc_now() -%}
    timezone('UTC', now())
{%- endmacro %}


{# False for NaN and the infinities. Every engine sorts NaN above infinity, so it would pass any threshold. #}
{% macro is_finite(number) -%}
    (abs({{ number }}) < {{ citegauge.as_double("'Infinity'") }})
{%- endmacro %}
