{% set is = citegauge.time_patterns() %}
{% set search = citegauge.regex_search %}

-- One row per distinct claim or question: its words, its tense and its years.
with texts as (
    select
        text_key,
        text
    from {{ ref('int_citegauge__timed_claims') }}
    union distinct
    select
        question_key as text_key,
        question as text
    from {{ ref('int_citegauge__timed_claims') }}
    where is_first and question is not null
),

read_texts as (
    select
        text_key,
        -- Every word is matched against the whole, which would stall on a page with no full stop.
        {{ citegauge.spaced_words(citegauge.regex_replace('substr(text, 1, 2000)', is.idiom, ' ')) }} as words,
        -- "What is the name of" says nothing of when the thing was.
        {{ search(citegauge.regex_replace('text', is.naming, ''), is.present) }} as has_present,
        {{ search('text', is.past) }} as has_past,
        case
            when {{ search('text', is.year) }} then {{ citegauge.regex_replace('text', is.not_a_year, ' ') }}
        end as with_years
    from texts
),

years as (
    {%- for role, text, pattern in [
        ('any', 'with_years', is.any_year),
        ('dated', citegauge.regex_replace('with_years', is.aside, ' '), is.dated),
        ('as_of', 'with_years', is.as_of),
    ] %}
        select
            text_key,
            '{{ role }}' as role,
            {{ citegauge.regex_explode(text, pattern) }} as mention
        from read_texts
        where with_years is not null
        {{ 'union all' if not loop.last }}
    {%- endfor %}
),

last_years as (
    select
        text_key,
        {%- for role in ['any', 'dated', 'as_of'] %}
            max(case when role = '{{ role }}' then year end) as {{ role }}_year{% if not loop.last %},{% endif %}
        {%- endfor %}
    from (
        select
            text_key,
            role,
            cast({{ citegauge.regex_extract('mention', is.year) }} as int) as year
        from years
    ) as numbered
    group by text_key
)

select
    {{ citegauge.columns_of('read_texts', ['text_key', 'words', 'has_present', 'has_past']) }},
    {{ citegauge.columns_of('last_years', ['any_year', 'dated_year', 'as_of_year']) }}
from read_texts
left join last_years on read_texts.text_key = last_years.text_key
