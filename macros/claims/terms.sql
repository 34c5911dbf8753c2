{# Text as it is compared: lower case, one kind of space and apostrophe, and no commas (1,000 is 1000). #}
{% macro comparable(text) -%}
    {%- set spelled = 'replace(replace(lower(' ~ text ~ "), ',', ''), '’', " ~ citegauge.literal("'") ~ ')' -%}
    replace(replace({{ spelled }}, {{ citegauge.literal('\n') }}, ' '), {{ citegauge.literal('\u00a0') }}, ' ')
{%- endmacro %}


{#
    The words of a text, made comparable, as an array that also holds empty strings. Korean words lose all but two
    syllables, which drops their particles. Japanese and Chinese give pairs of characters.
#}
{% macro words(text) -%}
    {%- set punctuation = '\\[[^\\[\\]]*\\]|\\.+(?: |$|[^0-9a-z])|[!-,/:-@\\[-`{-~-]' -%}
    {%- set signs = '[\t\u00a1-\u00bf\u2000-\u2bff\u3000-\u309f\uff01-\uff0f\uff1a-\uff1f]+' -%}
    {%- set asian_word = '([가-힣]{1,2})[가-힣]*|([\u4e00-\u9fff]{1,2}|[\u30a0-\u30ff]+)' -%}
    {%- set bare = citegauge.regex_replace(citegauge.comparable(text), punctuation ~ '|' ~ signs, ' ') -%}
    {%- set paired = citegauge.regex_replace(bare, asian_word, ' \\1\\2 ') -%}
    {%- set is_asian = citegauge.regex_search(text, '[\u30a0-\ud7a3]') -%}
    {{ citegauge.split_text('case when ' ~ is_asian ~ ' then ' ~ paired ~ ' else ' ~ bare ~ ' end', ' ') }}
{%- endmacro %}


{# The prefilter's rules in order of precedence, and what each does. Only what is certain rejects. #}
{% macro prefilter_rules() %}
    {{ return({
        'no_citation': 'reject',
        'dangling_marker': 'reject',
        'never_retrieved': 'reject',
        'no_source_text': 'escalate',
        'not_in_trace': 'escalate',
        'quote_absent': 'escalate',
        'date_absent': 'escalate',
        'number_absent': 'escalate',
        'low_overlap': 'escalate',
    }) }}
{% endmacro %}


{# The harmonic mean of two rates, and 0 when both are. #}
{% macro harmonic_mean(first, second) -%}
    case
        when {{ first }} + {{ second }} = 0 then 0
        else 2 * {{ first }} * {{ second }} / ({{ first }} + {{ second }})
    end
{%- endmacro %}


{% macro has_text(text) -%}
    coalesce({{ citegauge.regex_search(text, '[^ \t\r\n]') }}, false)
{%- endmacro %}


{% macro contains(text, part) -%}
    (position({{ part }} in {{ text }}) > 0)
{%- endmacro %}


{# Whether `text` holds `part` with what the patterns `before` and `after` ask for around it: 5 is not in 1950. #}
{% macro holds_whole(text, part, before, after) -%}
    {%- set mark = '\x1f' -%}
    {%- set marked = 'replace(' ~ text ~ ', ' ~ part ~ ', ' ~ citegauge.literal(mark) ~ ')' -%}
    case
        when {{ citegauge.contains(text, part) }}
            then {{ citegauge.regex_search(marked, '(?:' ~ before ~ ')' ~ mark ~ '(?:' ~ after ~ ')') }}
        else false
    end
{%- endmacro %}
