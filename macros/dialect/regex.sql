{# Patterns are given as plain text, in the syntax that all engines share: no lookaround, and no \s, \w or \b. #}

{% macro regex_search(text, pattern) %}
    {{- return(adapter.dispatch('regex_search', 'citegauge')(text, citegauge.literal(pattern))) -}}
{% endmacro %}

{% macro default__regex_search(text, pattern) -%}
    ({{ text }} ~ {{ pattern }})
{%- endmacro %}

{% macro duckdb__regex_search(text, pattern) -%}
    regexp_matches({{ text }}, {{ pattern }})
{%- endmacro %}
