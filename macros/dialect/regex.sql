{#
    Patterns are given as plain text, in the syntax that all engines share: no lookaround, and no \s, \w, \d or \b.
    Nor a bare `.`, which takes a line break on PostgreSQL alone. Of two alternatives that both match, PostgreSQL takes
    the longer and the others the first, so put the longer first. Spark backtracks, so a repeated group must have only one
    way to match a text, or a near miss takes exponential time.
#}

{% macro regex_search(text, pattern) %}
    {{- return(adapter.dispatch('regex_search', 'citegauge')(text, citegauge.literal(pattern))) -}}
{% endmacro %}

{% macro default__regex_search(text, pattern) -%}
    ({{ text }} ~ {{ pattern }})
{%- endmacro %}

{% macro duckdb__regex_search(text, pattern) -%}
    regexp_matches({{ text }}, {{ pattern }})
{%- endmacro %}


{# Replaces every match. In the replacement, \0 is the match and \1 its first group. #}
{% macro regex_replace(text, pattern, replacement) %}
    {{- return(adapter.dispatch('regex_replace', 'citegauge')(text, pattern, replacement)) -}}
{% endmacro %}

{% macro default__regex_replace(text, pattern, replacement) -%}
    regexp_replace({{ text }}, {{ citegauge.literal(pattern) }}, {{ citegauge.literal(replacement) }}, 'g')
{%- endmacro %}

{% macro postgres__regex_replace(text, pattern, replacement) -%}
    {{ citegauge.default__regex_replace(text, pattern, replacement | replace('\\0', '\\&')) }}
{%- endmacro %}


{# The first match, or null. The pattern's groups must be written (?:...), and it must not match the empty string. #}
{% macro regex_extract(text, pattern) %}
    {{- return(adapter.dispatch('regex_extract', 'citegauge')(text, citegauge.literal(pattern))) -}}
{% endmacro %}

{% macro default__regex_extract(text, pattern) -%}
    regexp_substr({{ text }}, {{ pattern }})
{%- endmacro %}

{% macro duckdb__regex_extract(text, pattern) -%}
    nullif(regexp_extract({{ text }}, {{ pattern }}), '')
{%- endmacro %}


{# One row per match, as a column of a select list; at most one such column a select. Groups must be written (?:...). #}
{% macro regex_explode(text, pattern) %}
    {{- return(adapter.dispatch('regex_explode', 'citegauge')(text, citegauge.literal(pattern))) -}}
{% endmacro %}

{% macro default__regex_explode(text, pattern) -%}
    (regexp_matches({{ text }}, {{ pattern }}, 'g'))[1]
{%- endmacro %}

{% macro duckdb__regex_explode(text, pattern) -%}
    unnest(regexp_extract_all({{ text }}, {{ pattern }}))
{%- endmacro %}


{# Every match, as an array. Groups must be written (?:...). #}
{% macro regex_extract_all(text, pattern) %}
    {{- return(adapter.dispatch('regex_extract_all', 'citegauge')(text, citegauge.literal(pattern))) -}}
{% endmacro %}

{% macro default__regex_extract_all(text, pattern) -%}
    array(select found.groups[1] from regexp_matches({{ text }}, {{ pattern }}, 'g') as found (groups))
{%- endmacro %}

{% macro duckdb__regex_extract_all(text, pattern) -%}
    regexp_extract_all({{ text }}, {{ pattern }})
{%- endmacro %}
