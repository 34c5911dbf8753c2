{# Applies each (pattern, replacement) in turn. #}
{% macro rewritten(text, rules) -%}
    {%- set result = namespace(sql=text) -%}
    {%- for pattern, replacement in rules -%}
        {%- set result.sql = citegauge.regex_replace(result.sql, pattern, replacement) -%}
    {%- endfor -%}
    {{ result.sql }}
{%- endmacro %}


{#
    The form in which a query is searched for a document's name. Each Latin word or number stands between spaces, so
    the title `Art` is not found in `start`, while a Korean title is still found under its particle.
#}
{% macro name_form(text) -%}
    {{ citegauge.rewritten(citegauge.fold_case(citegauge.compose_letters('trim(' ~ text ~ ')')), [
        ('([0-9a-zà-ɏ]+)', ' \\1 '),
        ('[-_ \t\r\n\u00a0\u3000]+', ' '),
    ]) }}
{%- endmacro %}
