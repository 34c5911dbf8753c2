{# A pattern, already a SQL string, as Java must be given it to match what the other engines match. #}
{% macro java_pattern(pattern) %}
    {%- set escape = '\\\\\\\\(?:\\\\\\\\|.)' -%}
    {%- set parts = [] -%}
    {%- for token in modules.re.findall('(?s)' ~ escape ~ '|\\[\\^?(?:' ~ escape ~ '|[^\\]])+\\]|[$]|[^$\\[\\\\]+|.', pattern) -%}
        {#- Java's $ also matches before a last line break. -#}
        {%- do parts.append('\\\\z' if token == '$' else token) -%}
    {%- endfor -%}
    {{- return(parts | join) -}}
{% endmacro %}


{% macro spark__regex_search(text, pattern) -%}
    regexp_like({{ text }}, {{ citegauge.java_pattern(pattern) }})
{%- endmacro %}

{% macro spark__regex_replace(text, pattern, replacement) -%}
    {%- set java_replacement = modules.re.sub('\\\\([0-9])', '$\\1', replacement | replace('$', '\\$')) -%}
    regexp_replace({{ text }}, {{ citegauge.java_pattern(citegauge.literal(pattern)) }}, {{ citegauge.literal(java_replacement) }})
{%- endmacro %}

{% macro spark__regex_extract(text, pattern) -%}
    regexp_substr({{ text }}, {{ citegauge.java_pattern(pattern) }})
{%- endmacro %}

{% macro spark__regex_explode(text, pattern) -%}
    explode({{ citegauge.spark__regex_extract_all(text, pattern) }})
{%- endmacro %}

{% macro spark__regex_extract_all(text, pattern) -%}
    regexp_extract_all({{ text }}, {{ citegauge.java_pattern(pattern) }}, 0)
{%- endmacro %}
