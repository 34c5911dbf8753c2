{# Spark's plain `timestamp` is an instant, whose day would depend on the session's time zone. #}
{% macro spark__data_type(name) %}
    {%- set names = {'text': 'string', 'text[]': 'array<string>', 'double precision': 'double', 'timestamp': 'timestamp_ntz'} -%}
    {{- return(names.get(name, name)) -}}
{% endmacro %}

{# Spark reads backslashes as escapes, and replaces ${name} even inside a string. #}
{% macro spark__literal(text) -%}
    '{{ text | replace('\\', '\\\\') | replace("'", "\\'") | replace('${', '$\\u007b') }}'
{%- endmacro %}

{% macro spark__as_utc(expression, stored_type) -%}
    {%- if stored_type == 'timestamp' -%}
        timestampadd(microsecond, unix_micros({{ expression }}), timestamp_ntz '1970-01-01 00:00:00')
    {%- else -%}
        {{ citegauge.as_type(expression, 'timestamp') }}
    {%- endif -%}
{%- endmacro %}

{% macro spark__utc_now() -%}
    {{ citegauge.spark__as_utc('current_timestamp()', 'timestamp') }}
{%- endmacro %}

{% macro spark__iso_day(moment) -%}
    cast(cast({{ moment }} as date) as string)
{%- endmacro %}

{% macro spark__days_between(earlier, later) -%}
    datediff(cast({{ later }} as date), cast({{ earlier }} as date))
{%- endmacro %}

{# `xxhash64` passes over a null, and so would not tell (a, null) from (null, a). #}
{% macro spark__fast_hash(columns) -%}
    xxhash64({% for column in columns %}{{ column }}, isnull({{ column }}){{ ', ' if not loop.last }}{% endfor %})
{%- endmacro %}

{# Spark has no such function, but ships ICU. It allows `reflect` in no aggregate and no join condition. #}
{% macro spark__compose_letters(text) -%}
    case when {{ text }} is not null then reflect('com.ibm.icu.text.Normalizer', 'compose', {{ text }}, false) end
{%- endmacro %}
