{# What sentences look like. #}
{% macro sentence_patterns() %}
    {% set is = citegauge.citation_patterns() %}
    {% set stops, wide_stops = '.!?…', '。！？．｡।؟' %}
    {% set closers = '"\'”’»)*_」』）' %}
    {% set gap = '[\n' ~ is.spaces ~ ']' %}
    {% set bullet = '(?:[-*+•·▪◦–>]|#+|\\[[ xX]\\]|\\(?[0-9０-９][0-9]?[.)．]|\\(?[a-z]\\)|[a-z가나다라마]\\.)' %}
    {% set heading = '(?:Sources?|References?|Citations?|Footnotes|Bibliography|Works [Cc]ited'
        ~ '|출처|참고 ?문헌|참고 ?자료|参考文献|出典)' %}

    {# Loosely, a marker: brackets that end in a digit or hold an id, with the target that may follow. #}
    {% set narrow = '\\(?\\[+(?:[^\\[\\]\n]*[0-9]\\^?|[a-z]*[_^-][^\\[\\] \n]+)\\]+(?:\\([^ \n]*\\))?' %}
    {% set wide = '[【［][^【】［］\n]*(?:[0-9０-９]|†[^【】［］†\n]*)[】］]' %}
    {% set cited = '(?:[,*' ~ is.spaces ~ ']*(?:' ~ narrow ~ '|' ~ wide ~ '))' %}
    {% set tail = '(?:[' ~ stops ~ wide_stops ~ closers ~ ']|' ~ cited ~ ')*' %}
    {# These end a sentence with no space after them. #}
    {% set close_stop = '[' ~ wide_stops ~ ']|[다요\\]]\\.' %}

    {# 2026. 5. 23., or with no year or no day before a Korean word. #}
    {% set day = '[0-9][0-9]?\\.' %}
    {% set date = "(?:[0-9][0-9]|['’])[0-9][0-9]\\. ?" ~ day ~ ' ?(?:' ~ day ~ '|[가-힣])' %}

    {# A stop inside one of these ends nothing. Each is matched whole, so that no cut falls within it. #}
    {% set unbroken = [
        '`[^`\n]+`', is.link, '†[^【】†\n]*】', '://[!-Z^-~]*', date, '[ ~]' ~ day ~ ' ' ~ day ~ ' ?[가-힣]', '．[０-９]',
        '“[^“”\n]*”', '「[^「」\n]*」', '『[^『』\n]*』', '（[^（）\n]*）', ' "[A-Za-z가-힣][^"\n\\[]*[^" \n\\[]"',
        '## [^\n]*', '\\| [^\n]*\\|',
    ] %}

    {{ return({
        'gap': gap,
        'bullet': bullet,
        'heading': heading,
        'cut': '(?:' ~ unbroken | join('|') ~ '|' ~ close_stop ~ ')' ~ tail ~ gap ~ '*'
            ~ '|[' ~ stops ~ '][' ~ closers ~ ']*(?:' ~ cited ~ tail ~ gap ~ '*|' ~ gap ~ '+)|\n' ~ gap ~ '*',
        'stop': '(?:' ~ close_stop ~ '|[' ~ stops ~ '][' ~ closers ~ ']*(?:' ~ cited ~ '|' ~ gap ~ '))' ~ tail ~ gap
            ~ '*$',
        'date_end': date ~ gap ~ '*$',
        'citations_only': '^(?:[ *_]*' ~ heading ~ '[*_]*:)?(?:[0-9]*' ~ is.bracket ~ '|' ~ is.url
            ~ '|[' ~ stops ~ wide_stops ~ closers ~ '(<>\\[\\],;\n' ~ is.spaces ~ '])+$',
    }) }}
{% endmacro %}


{# The blocks of an answer that hold no claims. Each starts at the line break before it. #}
{% macro block_patterns() %}
    {% set layout = citegauge.sentence_patterns() %}
    {% set entry = '\n[\n ]*(?:' ~ layout.bullet ~ ' |[\\[【]|https?://)[^\n]*' %}
    {% set fenced = '```[^`]*(?:``?[^`]+)*' %}
    {% set statement = '(?:[a-z_][a-z0-9_.]*(?: ?=|[(\\[])|(?:def|import|const) |\\$ )' %}

    {{ return({
        'reference_list': '\n[#* ]*' ~ layout.heading ~ '[:：* ]*(?:' ~ entry ~ ')+'
            ~ '|(?:\n[\n ]*\\[(?:[0-9]+|\\^[^\\[\\] \n]+)\\](?::| +https?://)[^\n]*)+',
        'fenced_code': '\n *' ~ fenced ~ '(?:```|$)|' ~ fenced ~ '```|~~~[^~]*(?:~~?[^~]+)*~~~',
        'indented_code': '\n\n(?:    |\t)' ~ statement ~ '[^\n]*(?:\n(?:    |\t)[^\n]*)*',
        'underlined': '\n[^\n]*\n(?:===+|\\|? *:?-+:? *\\|[ :|-]*)',
    }) }}
{% endmacro %}
