{# What sentences and the layout around them look like. #}
{% macro sentence_patterns() %}
    {% set is = citegauge.citation_patterns() %}
    {% set stops, wide_stops = '.!?…', '。！？．｡।؟' %}
    {% set closers = '"\'”’»)*_」』）' %}
    {% set named = '\\[[A-Za-z_:#.-]*[0-9][A-Za-z0-9_:#.-]*\\](?:' ~ is.target ~ ')?' %}
    {% set cited = '(?:,?' ~ is.space ~ '*(?:' ~ is.marker ~ '|' ~ named ~ '|\\(' ~ is.marker ~ '+\\)))' %}
    {% set tail = '(?:[' ~ stops ~ wide_stops ~ closers ~ ']|' ~ cited ~ ')*' %}
    {% set gap = '[\n' ~ is.spaces ~ ']' %}
    {% set date = '[12][0-9]{3}\\. ?[01]?[0-9]\\.(?: ?[0-3]?[0-9]\\.| ?[가-힣])' %}
    {% set bullet = '(?:[-*+•·▪◦–>]|#+|\\(?[0-9][0-9]?[.)]|\\(?[a-z]\\)|[a-z가나다라마]\\.)' %}

    {# A stop inside one of these ends nothing. Each is matched whole, so that no cut falls within it. #}
    {% set unbroken = [
        '``[^`\n]+(?:`[^`\n]+)*``', '`[^`\n]+`', is.link, '【[^【】\n]*】', is.url, date,
        '“[^“”\n]*”', '「[^「」\n]*」', ' "[A-Za-z가-힣][^"\n\\[]*[^" \n\\[]"',
    ] %}

    {% set heading = '(?:Sources?|References?|Citations?|Footnotes|Bibliography|Works [Cc]ited|출처|참고 ?문헌|참고 ?자료|参考文献|出典)' %}
    {% set entry = '\n[\n ]*(?:' ~ bullet ~ ' |[\\[【]|https?://)[^\n]*' %}

    {{ return({
        'gap': gap,
        'bullet': bullet,
        'cut': '(?:' ~ unbroken | join('|') ~ '|[' ~ wide_stops ~ ']|[다요]\\.)' ~ tail ~ gap ~ '*'
            ~ '|[' ~ stops ~ '][' ~ closers ~ ']*(?:' ~ cited ~ tail ~ gap ~ '*|' ~ gap ~ '+)|\n' ~ gap ~ '*',
        'stop': '(?:[' ~ wide_stops ~ ']|[다요]\\.)' ~ tail ~ gap ~ '*$'
            ~ '|[' ~ stops ~ '][' ~ closers ~ ']*(?:' ~ cited ~ tail ~ gap ~ '*|' ~ gap ~ '+)$',
        'date_end': date ~ gap ~ '*$',
        'citations_only': '^(?:[ *_]*' ~ heading ~ '[*_]*:)?(?:[0-9]*' ~ is.marker ~ '|' ~ is.link ~ '|' ~ is.url
            ~ '|[' ~ stops ~ wide_stops ~ closers ~ '(<>,;\n' ~ is.spaces ~ '])+$',
        'reference_list': '\n[#* ]*' ~ heading ~ '[:* ]*(?:' ~ entry ~ ')+'
            ~ '|(?:\n[\n ]*' ~ is.marker ~ '(?::| +https?://)[^\n]*)+',
        'code_block': '```[^`]*(?:``?[^`]+)*```|~~~[^~]*(?:~~?[^~]+)*~~~',
        'table_head': '\n\\|[^\n]*\n\\|[ :|]*-[ :|-]*',
    }) }}
{% endmacro %}
