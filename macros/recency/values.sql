{# A name as spaced words, with no accents, and with F.C. as fc. #}
{% macro name_words(text) -%}
    translate(
        {{ citegauge.spaced_words(citegauge.regex_replace(text, '([A-Z])\\.([A-Z])\\.?', '\\1\\2')) }},
        'àáâãäåāăąçćčďđèéêëēėęěğìíîïīıłñńňòóôõöøōőřśşšșťţțùúûüūůűýÿźżž',
        'aaaaaaaaacccddeeeeeeeegiiiiiilnnnoooooooorsssstttuuuuuuuyyzzz'
    )
{%- endmacro %}


{# What an answer may leave out of a name: a legal form, an initial, or the realm after a monarch's name. #}
{% macro short_name(value) -%}
    {%- set forms = 'A?S?F\\.?C\\.?|C\\.?F\\.?|S\\.?C\\.?|Football Club|(?:F1|Formula One|Racing) Team|Inc\\.?|Ltd\\.?|LLC|Corp\\.?|plc|Jr\\.?' -%}
    {%- set seat = '(?:University|Bank|Republic|Kingdom|State|States|Department|Ministry|Institute|Church|House|Duke|Prince|Party)' -%}
    {%- set bare = citegauge.regex_replace(value, '^(?:The|City of|A?F\\.?C\\.?) |,? (?:' ~ forms ~ ')$| \\([^()]*\\)$', '') -%}
    case
        when {{ citegauge.regex_search(value, seat ~ ' of ') }} then {{ bare }}
        else {{ citegauge.regex_replace(bare, ' of (?:the )?[A-Z][A-Za-z ]*$', '') }}
    end
{%- endmacro %}


{# The capitalised names in a text, as spaced words with `0` between them. Titles are no part of a name. #}
{% macro proper_names(text) -%}
    {%- set titles = '(?:The|Currently|Mrs?|Ms|Dr|Sir|King|Queen|Emperor|Pope|Sheikh|President|Prime|Minister|Chancellor|Governor|CEO)\\.? ' -%}
    {%- set word = '[A-ZÀ-ÖØ-Þ][A-Za-zÀ-ɏ]*' -%}
    {%- set names = citegauge.regex_extract_all(citegauge.regex_replace(text, titles, ''), word ~ '(?:[ -]' ~ word ~ ')*') -%}
    '0 ' || {{ citegauge.array_join(names, ' 0 ') }} || ' 0'
{%- endmacro %}


{# The year, month or day that a text starts with, or null. Wikidata's 2017-00-00 is the year 2017. #}
{% macro partial_date(text) -%}
    {{ citegauge.regex_extract("trim(leading '+' from " ~ text ~ ")", '^[0-9]{4}(?:-(?:0[1-9]|1[0-2])(?:-(?:0[1-9]|[12][0-9]|3[01]))?)?') }}
{%- endmacro %}

{# Compares a day with a year, month or day, at the precision of the latter. #}
{% macro day_is(day, operator, period) -%}
    substr({{ day }}, 1, length({{ period }})) {{ operator }} {{ period }}
{%- endmacro %}
