{#
    Selects `key` and `normal_text`: the form of the normalised match, for a column that fold_case has folded.
    `May 23rd, 2026` and `2026년 5월 23일` both become <2026><5><23>. The brackets keep 5 from being found in 2025,
    and `3 0` from reading as 30.
#}
{% macro normal_forms(relation, key, column) -%}
    {%- set thousands = ('([0-9]),([0-9]{3})', '\\1\\2') -%}
    {%- set day = '0?([0-9]{1,2})(?:st|nd|rd|th)?' -%}
    {%- set steps = [
        "translate(" ~ citegauge.compose_letters('text') ~ ", '０１２３４５６７８９％，．－–’', '0123456789%,.--`')",
        citegauge.rewritten("' ' || text || ' '", [
            thousands,
            thousands,
            ('([0-9]{4}) ?[-./년年] ?0?([0-9]{1,2}) ?[-./월月] ?0?([0-9]{1,2})[일日]?', '\\1 \\2 \\3'),
            ('([0-9])[.]([0-9])', '\\1·\\2'),
            ('([ (])-([0-9])', '\\1−\\2'),
            ('[-.,;:!?()*_`"“”‘\'、。 \t\r\n\u00a0\u2009\u202f\u3000]+', '  '),
        ]),
    ] -%}
    {#- A few to a step, since SQL parsers limit how deep calls may nest. -#}
    {%- for batch in citegauge.word_meanings().items() | batch(8) -%}
        {%- set step = namespace(sql='text') -%}
        {%- for word, meaning in batch -%}
            {%- set step.sql = "replace(" ~ step.sql ~ ", ' " ~ word ~ " ', ' " ~ meaning ~ " ')" -%}
        {%- endfor -%}
        {%- do steps.append(step.sql) -%}
    {%- endfor -%}
    {%- do steps.append(citegauge.rewritten('text', [
        (' ' ~ day ~ ' +(?:of +)?@([0-9]+) +([0-9]{4})', ' \\3 \\2 \\1'),
        ('@([0-9]+) +' ~ day ~ ' +([0-9]{4})', '\\3 \\1 \\2'),
        ('([0-9]+(?:·[0-9]+)*)', '<\\1>'),
    ])) -%}

    with step_0 as (select {{ key | join(', ') }}, {{ column }} as text from {{ relation }})
    {%- for step in steps %},
    step_{{ loop.index }} as (select {{ key | join(', ') }}, {{ step }} as text from step_{{ loop.index0 }})
    {%- endfor %}
    select {{ key | join(', ') }}, nullif(replace(text, ' ', ''), '') as normal_text from step_{{ steps | length }}
{%- endmacro %}


{# Words that spell a sign, a month (marked @) or a number. #}
{% macro word_meanings() %}
    {% set meanings = {'percent': '%', '퍼센트': '%', 'sept': '@9'} %}
    {% for month in 'january february march april may june july august september october november december'.split() %}
        {% do meanings.update({month: '@' ~ loop.index, month[:3]: '@' ~ loop.index}) %}
    {% endfor %}
    {% for number in 'zero one two three four five six seven eight nine ten eleven twelve'.split() %}
        {% do meanings.update({number: loop.index0}) %}
    {% endfor %}
    {{ return(meanings) }}
{% endmacro %}
