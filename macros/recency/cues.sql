{#
    The kinds of cue in order of precedence. `own` is a user's cue, which brings its class with it.
    A kind that is `of_present` is passed over in a text that is wholly in the past tense: "who was president".
    One that `says_now` makes a claim sound fresh. That, or one that `is_open`, keeps a year from pinning the text.
    One that `yields_to_now` is passed over beside such a word: "the current capital".
#}
{% macro time_cue_kinds() %}
    {{ return({
        'own': {},
        'last_time': {'class': 'slow', 'is_open': true},
        'latest': {'class': 'volatile', 'says_now': true},
        'moving_date': {'class': 'volatile', 'is_open': true},
        'price': {'class': 'volatile', 'of_present': true},
        'reading': {'class': 'volatile', 'of_present': true},
        'ranking': {'class': 'volatile', 'of_present': true},
        'running_total': {'class': 'volatile', 'of_present': true},
        'age': {'class': 'volatile', 'of_present': true},
        'version': {'class': 'volatile', 'of_present': true},
        'fixed': {'class': 'static', 'yields_to_now': true},
        'office': {'class': 'slow', 'of_present': true},
        'affiliation': {'class': 'slow', 'of_present': true},
        'unfinished': {'class': 'slow'},
        'all_time': {'class': 'slow'},
        'timeless': {'class': 'static', 'yields_to_now': true},
        'origin': {'class': 'static', 'yields_to_now': true},
        'record': {'class': 'slow', 'of_present': true},
        'rule': {'class': 'slow', 'of_present': true},
        'now': {'class': 'volatile', 'says_now': true},
        'count': {'class': 'slow', 'of_present': true},
        'state': {'class': 'slow', 'of_present': true},
    }) }}
{% endmacro %}


{# Lower-case words between single spaces. A Korean particle is parted from a Latin word or a number. #}
{% macro spaced_words(text) -%}
    {%- set folded = citegauge.fold_case(text) -%}
    {%- set mark = '!-/:-@\\[-`{-~\t\n\r\u00a0-\u00bf\u2000-\u2bff\u3000-\u303f\uff01-\uff0f\uff1a-\uff1f' -%}
    {%- set parted = citegauge.regex_replace(
        citegauge.fold_case(citegauge.compose_letters(text)), '([0-9a-z])([\u3041-\ud7a3])', '\\1 \\2'
    ) -%}
    {{ citegauge.regex_replace(
        "' ' || case when " ~ citegauge.regex_search(text, '[^ -~]') ~ ' then ' ~ parted ~ ' else ' ~ folded ~ " end || ' '",
        '[ ' ~ mark ~ '][ ' ~ mark ~ ']+|[' ~ mark ~ ']',
        ' ',
    ) }}
{%- endmacro %}

{# Spaced words as a phrase to look for. Korean takes particles, and Japanese has no spaces, so theirs ends open. #}
{% macro as_phrase(words) -%}
    {{ citegauge.regex_replace(words, '([\u3041-\ud7a3]) $|^ ([\u3041-\u9fff])', '\\1\\2') }}
{%- endmacro %}

{# A cue as spaced words. A lone `*` is a gap, kept as a letter of no living alphabet so that it outlasts the marks. #}
{% macro cue_words(cue) -%}
    {{ citegauge.spaced_words("replace(" ~ cue ~ ", ' * ', ' ƿ ')") }}
{%- endmacro %}

{# The `like` pattern of a cue. Its words hold no mark, so nothing else in it has a meaning. `^` ties it to the start. #}
{% macro cue_pattern(cue, words) -%}
    case when {{ cue }} like '^%' then '' else '%' end || replace({{ citegauge.as_phrase(words) }}, 'ƿ', '%') || '%'
{%- endmacro %}

{# What a word is looked up by: itself, or two syllables of a Korean one. #}
{% macro word_key(word) -%}
    case when ascii({{ word }}) >= 44032 then substr({{ word }}, 1, 2) else {{ word }} end
{%- endmacro %}


{# A var that counts days, checked, since it is written into SQL. #}
{% macro days_setting(name) %}
    {%- set days = var(name) -%}
    {%- if days is not integer or not 0 <= days <= 36500 -%}
        {%- do exceptions.raise_compiler_error('The var ' ~ name ~ ' must be a whole number of days from 0 to 36500.') -%}
    {%- endif -%}
    {{- return(days) -}}
{% endmacro %}

{# How old the evidence for a claim of this class may be. #}
{% macro horizon_days(class) -%}
    case {{ class }}
        when 'volatile' then {{ citegauge.days_setting('citegauge_volatile_days') }}
        when 'slow' then {{ citegauge.days_setting('citegauge_slow_days') }}
    end
{%- endmacro %}
