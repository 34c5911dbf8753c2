{# Text with its case ignored, alike on every engine and under every locale. #}
{% macro fold_case(text) -%}
    {#- Unicode's simple and full lower-casing differ in two letters only: the dotted İ, and Σ at the end of a word. -#}
    replace({{ adapter.dispatch('unicode_lower', 'citegauge')("replace(" ~ text ~ ", 'İ', 'i')") }}, 'ς', 'σ')
{%- endmacro %}

{% macro default__unicode_lower(text) -%}
    lower({{ text }})
{%- endmacro %}

{% macro postgres__unicode_lower(text) -%}
    {#- Under the C locale, lower() knows ASCII alone. A server built without ICU has only its locale to go by. -#}
    {%- set has_icu = execute and run_query("select to_regcollation('\"und-x-icu\"') is not null")[0][0] -%}
    (lower({{ text }}{{ ' collate "und-x-icu"' if has_icu }}) collate "default")
{%- endmacro %}


{# Unicode's NFC: Hangul as syllables, and accents joined to their letters. #}
{% macro compose_letters(text) %}
    {{- return(adapter.dispatch('compose_letters', 'citegauge')(text)) -}}
{% endmacro %}

{% macro default__compose_letters(text) -%}
    normalize({{ text }}, nfc)
{%- endmacro %}

{% macro duckdb__compose_letters(text) -%}
    nfc_normalize({{ text }})
{%- endmacro %}
