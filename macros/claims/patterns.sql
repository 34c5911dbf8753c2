{#
    What citations look like. Every repeat stops at its own opening character, so no text makes a search quadratic.
    PostgreSQL's time per match grows faster than a pattern's length. So text is scanned with the short, loose
    patterns (`bracket`, `link`), and the strict `marker` reads only what they found.
#}
{% macro citation_patterns() %}
    {% set spaces = ' \t\u00a0\u1680\u2000-\u200b\u202f\u205f\u3000\ufeff' %}
    {% set space = '[' ~ spaces ~ ']' %}

    {# No 0 and at most three digits: [0, 1], [1,000], [2024] and [3.14] are text. #}
    {% set prefix = '(?:[Ss]ources?|[Dd]oc(?:ument)?|[Rr]ef|[Cc]it(?:e|ation)|S|출처|문서|出典)[ :_]*' %}
    {% set number = '(?:' ~ prefix ~ '|\\^)?[1-9１-９](?:[0-9０-９][0-9]?)?\\^?' %}
    {% set separator = space ~ '*(?:,? and |[,;&，、~–—-])' ~ space ~ '*' %}
    {% set numbers = space ~ '*' ~ number ~ '(?:' ~ separator ~ number ~ ')*' ~ space ~ '*' %}

    {% set not_in_url = spaces ~ '\n<>()\\[\\]"`|“”\u3001-\u3011\uff01-\uff1f' %}
    {% set not_last = ".,;:!?*'’" %}
    {% set url_end = '(?:\\([^' ~ not_in_url ~ ']+\\)|[^' ~ not_in_url ~ not_last ~ '])' %}
    {% set target = '\\(<?http(?:[^()\n]|\\([^()\n]*\\))*\\)' %}

    {# Outside backticks, only a name that prose would not use tells `x[1]` from `Paris[1]`. #}
    {% set index = '(?:\\[[0-9]+\\])+' %}
    {% set variable = '(?:^|[ (=])(?:arr|array|argv|args|nums|lst|vec|buf|[a-z]|[a-z][a-z]+[A-Z][a-z]+)'
        ~ '|[a-z0-9]_[a-z0-9]+|\\.(?:argv|shape)|\\(\\)|[a-z]\\[[ijk]\\]' %}
    {% set code = '``[^`\n]+(?:`[^`\n]+)*``|`[^`\n]+`|(?:' ~ variable ~ ')' ~ index ~ '|' ~ index ~ ' ?='
        ~ '|[=∈] ?\\[[0-9, ]+\\]' %}
    {# Prose uses these too. They are code beside other code, or in a claim that sets its markers off by a space. #}
    {% set noun = '(?:^|[ (])(?:list|items?|data|values|rows?|matrix|results?|numbers|parts|lines|tokens)' ~ index %}

    {{ return({
        'spaces': spaces,
        'space': space,
        'prefix': prefix,
        'marker': '(?:[\\[【［](?:' ~ numbers ~ '|\\^[0-9A-Za-z_-]+|[^\\[\\]【】［］†\n]+†[^\\[\\]【】［］\n]*)[\\]】］])',
        'bracket': '[\\[【［][^\\[\\]【】［］\n]+[\\]】］](?:\\]?' ~ target ~ ')?',
        'link': '\\[[^\\[\\]\n]*\\]' ~ target,
        'url': 'https?://(?:[' ~ not_last ~ ']*' ~ url_end ~ ')+',
        'target': target,
        'code': code ~ '|' ~ noun,
        'sign_of_code': code ~ '|' ~ noun ~ '[^\\[]*[ .]\\[[0-9]',
        'letter': '[A-Za-zÀ-ÖØ-öø-\u1fff\u3041-\ud7a3]',
    }) }}
{% endmacro %}


{# Whether a claim cites only as most do, by `[1]` or `[1, 2]`, with nothing like code. Those take a short cut. #}
{% macro is_plain(text) -%}
    {%- set odd_bracket = '[(–\u00a0\u2000-\u3000-]\\['
        ~ '|\\[(?:[^1-9]|[0-9, ]*(?:[^0-9, \\]]| [,\\]]|[0-9][0-9][0-9]|[, ]0))' -%}
    case
        when {{ citegauge.regex_search(text, '[`=∈【［]|://|\\((?:Sou|출처)|' ~ odd_bracket) }} then false
        when {{ citegauge.regex_search(text, '[a-z0-9)]\\[') }}
            then not {{ citegauge.regex_search(text, citegauge.citation_patterns().sign_of_code) }}
        else true
    end
{%- endmacro %}


{# `[1]-[3]` as `[1-3]`, and `(Source 1)` as `[Source 1]`. #}
{% macro in_one_bracket(text) -%}
    {{ citegauge.regex_replace(
        "replace(replace(" ~ text ~ ", ']-[', '-'), ']–[', '-')",
            '\\(((?:Sources?|출처):? [1-9][0-9]?(?:, ?[1-9][0-9]?)*)\\)', '[\\1]'
    ) }}
{%- endmacro %}


{# A claim as a judge should read it: no markers, no link targets, no bold. Code stays as it is. #}
{% macro without_citations(text, is_plain) -%}
    {%- set is, replace = citegauge.citation_patterns(), citegauge.regex_replace -%}
    {%- set marker = '\\[' ~ is.marker ~ '\\](?:' ~ is.target ~ ')?|' ~ is.marker ~ '(?:' ~ is.target ~ ')?' -%}
    {%- set links = '(?:[,; ]*' ~ is.link ~ ')+' -%}

    {#- Each citation first becomes this mark, which then goes with the brackets, commas and spaces around it. -#}
    {%- set mark = '\x1f' -%}
    {%- set marked = replace(citegauge.in_one_bracket(text), marker, mark) -%}
    {#- A link within the sentence leaves its words. One in brackets or after the full stop leaves nothing. -#}
    {%- set marked = replace(marked, '\\((?:[Ss]ources?:)?' ~ links ~ '\\)|([.!?。])' ~ links ~ '$', '\\1' ~ mark) -%}
    {%- set marked = replace(marked, '!?\\[([^\\[\\]\n]*)\\]' ~ is.target, '\\1') -%}
    {%- set marked = replace(marked, '<?' ~ is.url ~ '>?', mark) -%}
    {%- set marks = mark ~ '(?:[,;]?' ~ is.space ~ '*' ~ mark ~ ')*' -%}
    trim(case
        when not {{ is_plain }} then case
            when {{ citegauge.regex_search(text, is.sign_of_code) }}
                then {{ replace(text, '(' ~ is.code ~ ')|' ~ is.space ~ '*(?:' ~ marker ~ ')', '\\1') }}
            else {{ replace(marked, is.space ~ '*(?:\\((?:[Ss]ources?: )?' ~ marks ~ '\\)|' ~ marks ~ ')|\\*\\*', '') }}
        end
        when {{ text }} not like '%[%' then replace({{ text }}, '**', '')
        else replace({{ replace(text, '[ \n]*\\[[0-9, ]+\\](?:,? *\\[[0-9, ]+\\])*', '') }}, '**', '')
    end)
{%- endmacro %}


{# Two spellings of one address are equal: scheme, `www.`, fragment, tracking parameters and a last slash go. #}
{% macro url_key(url) -%}
    {%- set page = "replace(split_part(lower(trim(" ~ url ~ ")), '#', 1), '://www.', '://')" -%}
    {%- set bare = "replace(replace(" ~ page ~ ", 'https://', ''), 'http://', '')" -%}
    nullif(trim(trailing '/' from {{ citegauge.without_tracking(bare, url) }}), '')
{%- endmacro %}


{# `text` without the tracking parameters of its addresses. `original` is what it was made from, and quicker to test. #}
{% macro without_tracking(text, original) -%}
    case
        when {{ original }} like '%utm%' then {{ citegauge.regex_replace(text, '[?&]utm_[a-z]+=[^&" \n<>)]*', '') }}
        else {{ text }}
    end
{%- endmacro %}
