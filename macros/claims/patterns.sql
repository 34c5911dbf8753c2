{# What citations look like. Every repeat stops at its own opening character, so no text makes a search quadratic. #}
{% macro citation_patterns() %}
    {% set spaces = ' \t\u00a0\u1680\u2000-\u200b\u202f\u205f\u3000\ufeff' %}
    {% set space = '[' ~ spaces ~ ']' %}

    {# No 0 and at most three digits: [0, 1], [1,000], [2024] and [3.14] are text. #}
    {% set prefix = '(?:[Ss]ources?|[Dd]oc(?:ument)?|[Rr]ef|[Cc]it(?:e|ation)|S|출처|문서)[ :_]*' %}
    {% set number = '(?:' ~ prefix ~ '|\\^)?[1-9][0-9]?[0-9]?\\^?' %}
    {% set separator = space ~ '*(?:,? and |[,;&，、~–—-])' ~ space ~ '*' %}
    {% set numbers = space ~ '*' ~ number ~ '(?:' ~ separator ~ number ~ ')*' ~ space ~ '*' %}

    {% set not_in_url = spaces ~ '\n<>()\\[\\]"`|“”\u3001-\u3011\uff01-\uff1f' %}
    {% set url = 'https?://(?:[^' ~ not_in_url ~ ']*(?:\\([^' ~ not_in_url ~ ']+\\)|[^' ~ not_in_url ~ ".,;:!?*'’]))+" %}
    {% set target = '\\(<?' ~ url ~ '[.,;:!?]*>?(?: "[^"\n]*")?\\)' %}

    {% set marker = '(?:' ~ [
        '\\[\\[' ~ numbers ~ '\\]\\](?:' ~ target ~ ')?',
        '\\[' ~ numbers ~ '\\](?:' ~ target ~ ')?',
        '\\[\\^[0-9A-Za-z_-]+\\]',
        '[【［](?:' ~ numbers ~ '|[^【】［†\n]+†[^【】［］\n]*)[】］]',
    ] | join('|') ~ ')' %}

    {# Outside backticks, only a name that prose would not use tells `x[1]` from `Paris[1]`. #}
    {% set variable = '(?:(?:^|[ (=])(?:arr|argv|args|nums|lst|vec|buf|[axyv])|[a-z0-9]_[a-z0-9]+|\\.argv|\\(\\)|[a-z]\\[[0ijk]\\])' %}

    {{ return({
        'spaces': spaces,
        'space': space,
        'prefix': prefix,
        'marker': marker,
        'url': url,
        'target': target,
        'link': '!?\\[[^\\[\\]\n]*\\]' ~ target,
        'bracket': '\\[[^\\[\\]\n]+\\]',
        'code': '``[^`\n]+(?:`[^`\n]+)*``|`[^`\n]+`|' ~ variable ~ '(?:\\[[0-9]+\\])+|(?:\\[[0-9]+\\])+ ?=',
        'letter': '[A-Za-zÀ-ÖØ-öø-\u1fff\u3041-\ud7a3]',
    }) }}
{% endmacro %}


{# A claim as a judge should read it: no markers, no link targets, no bold. Code stays as it is. #}
{% macro without_citations(text) -%}
    {%- set is = citegauge.citation_patterns() -%}
    {%- set noise = is.space ~ '*' ~ is.marker ~ '(?:,?' ~ is.space ~ '*' ~ is.marker ~ ')*|\\*\\*' -%}
    {%- set aside = is.space ~ '*\\((?:[Ss]ources?: )?(?:(?:' ~ is.link ~ '|' ~ is.marker ~ '|' ~ is.url ~ ')[,; ]*)+\\)' -%}
    {%- set keeping_code = citegauge.regex_replace(text, '(' ~ is.code ~ ')|' ~ aside ~ '|' ~ noise ~ '|' ~ is.space ~ '*<?' ~ is.url ~ '>?|(' ~ is.link ~ ')', '\\1\\2') -%}
    {#- Groups cost PostgreSQL ten times as much, and few claims need them. -#}
    trim(case
        when {{ citegauge.regex_search(text, is.code ~ '|://|\\([\\[【S]') }}
            then {{ citegauge.regex_replace(keeping_code, '!?\\[([^\\[\\]\n]*)\\]' ~ is.target, '\\1') }}
        else {{ citegauge.regex_replace(text, noise, '') }}
    end)
{%- endmacro %}


{# Two spellings of one address are equal: scheme, `www.`, fragment, tracking parameters and a last slash go. #}
{% macro url_key(url) -%}
    nullif({{ citegauge.regex_replace(
        citegauge.regex_replace('lower(trim(' ~ url ~ '))', '^(?:https?://)?www\\.|^https?://|#[^\n]*|[?&]utm_[a-z]+=[^&#]*', ''), '/+$', ''
    ) }}, '')
{%- endmacro %}


{# Whether `text` holds `part` with what the patterns `before` and `after` ask for around it: 5 is not in 1950. #}
{% macro holds_whole(text, part, before, after) -%}
    case
        when {{ citegauge.contains(text, part) }} then {{ citegauge.regex_search(
            'replace(' ~ text ~ ', ' ~ part ~ ', ' ~ citegauge.literal('\x1f') ~ ')', '(?:' ~ before ~ ')\x1f(?:' ~ after ~ ')'
        ) }}
        else false
    end
{%- endmacro %}

{% macro contains(text, part) -%}
    (position({{ part }} in {{ text }}) > 0)
{%- endmacro %}
