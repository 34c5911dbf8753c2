{# Arrays of text. #}

{% macro empty_array() %}
    {{- return(adapter.dispatch('empty_array', 'citegauge')()) -}}
{% endmacro %}

{% macro default__empty_array() -%}
    cast(array[] as text[])
{%- endmacro %}


{# 0 for an empty array, and for a null one. #}
{% macro array_size(array) %}
    {{- return('coalesce(' ~ adapter.dispatch('array_size', 'citegauge')(array) ~ ', 0)') -}}
{% endmacro %}

{% macro default__array_size(array) -%}
    array_length({{ array }}, 1)
{%- endmacro %}


{% macro array_has(array, element) %}
    {{- return(adapter.dispatch('array_has', 'citegauge')(array, element)) -}}
{% endmacro %}

{% macro default__array_has(array, element) -%}
    ({{ element }} = any({{ array }}))
{%- endmacro %}

{% macro duckdb__array_has(array, element) -%}
    list_contains({{ array }}, {{ element }})
{%- endmacro %}


{# `separator` is plain text, not a pattern. #}
{% macro split_text(text, separator) %}
    {{- return(adapter.dispatch('split_text', 'citegauge')(text, citegauge.literal(separator))) -}}
{% endmacro %}

{% macro default__split_text(text, separator) -%}
    string_to_array({{ text }}, {{ separator }})
{%- endmacro %}


{% macro array_join(array, separator) %}
    {{- return(adapter.dispatch('array_join', 'citegauge')(array, citegauge.literal(separator))) -}}
{% endmacro %}

{% macro default__array_join(array, separator) -%}
    array_to_string({{ array }}, {{ separator }})
{%- endmacro %}


{# An aggregate: the values that are not null, in the order of the columns `order_by`. Null if there are none. #}
{% macro collect(value, order_by) %}
    {{- return(adapter.dispatch('collect', 'citegauge')(value, order_by)) -}}
{% endmacro %}

{% macro default__collect(value, order_by) -%}
    array_agg({{ value }} order by {{ order_by | join(', ') }}) filter (where {{ value }} is not null)
{%- endmacro %}


{# One row per element, as a column of a select list; at most one such column a select. #}
{% macro explode(array) %}
    {{- return(adapter.dispatch('explode', 'citegauge')(array)) -}}
{% endmacro %}

{% macro default__explode(array) -%}
    unnest({{ array }})
{%- endmacro %}


{# As `explode`, giving two named columns: the element, and its place from 1. `array` should be a column. #}
{% macro explode_numbered(array, element, place) %}
    {{- return(adapter.dispatch('explode_numbered', 'citegauge')(array, element, place)) -}}
{% endmacro %}

{% macro default__explode_numbered(array, element, place) -%}
    unnest({{ array }}) as {{ element }}, generate_subscripts({{ array }}, 1) as {{ place }}
{%- endmacro %}


{# An aggregate: the texts on lines of their own, in no set order, so only for searching in. Null if there are none. #}
{% macro join_texts(text) %}
    {{- return(adapter.dispatch('join_texts', 'citegauge')(text, citegauge.literal('\n'))) -}}
{% endmacro %}

{% macro default__join_texts(text, separator) -%}
    string_agg({{ text }}, {{ separator }})
{%- endmacro %}


{% macro array_concat(first, second) %}
    {{- return(adapter.dispatch('array_concat', 'citegauge')(first, second)) -}}
{% endmacro %}

{% macro default__array_concat(first, second) -%}
    array_cat({{ first }}, {{ second }})
{%- endmacro %}
