{% set fact = ['suite', 'fact_id'] %}
{% set item = ['suite', 'run_id', 'claim_key'] %}
{% set contains = citegauge.contains %}

-- One row per claim and value of its fact that it states.
with spellings as (
    select
        suite,
        fact_id,
        value,
        value as spelling
    from {{ ref('stg_citegauge__facts') }}
    union distinct
    select
        suite,
        fact_id,
        value,
        {{ citegauge.explode('aliases') }} as spelling
    from {{ ref('stg_citegauge__facts') }}
),

shortened as (
    select
        *,
        {{ citegauge.fold_case('spelling') }} as folded,
        {{ citegauge.name_words(citegauge.short_name('spelling')) }} as words
    from spellings
),

figures as (
    {{ citegauge.normal_forms('shortened', fact + ['value', 'words'], 'folded') }}
),

forms as (
    select
        suite,
        fact_id,
        value,
        {{ citegauge.regex_search('words', '[0-9]') }} as is_figure,
        case
            when {{ citegauge.regex_search('words', '[0-9]') }} then normal_text
            else {{ citegauge.as_phrase('words') }}
        end as form,
        {{ citegauge.regex_extract('words', '^ [a-z]{3,} ') }} as first_word,
        {{ citegauge.regex_extract('words', ' [a-z]{4,} $') }} as last_word
    from figures
    where trim(words) != ''
),

asserted as (
    select
        {{ (item + ['fact_id']) | join(', ') }},
        question,
        {{ citegauge.asserted_part('text') }} as text
    from {{ ref('int_citegauge__timed_claims') }}
    where fact_id is not null
),

with_figures as (
    select
        {{ item | join(', ') }},
        {{ citegauge.fold_case('text') }} as folded
    from asserted
    where exists (
        select 1 from forms
        where {{ citegauge.same('asserted', 'forms', fact) }} and forms.is_figure
    )
),

claim_figures as (
    {{ citegauge.normal_forms('with_figures', item, 'folded') }}
),

claims as (
    select
        {{ citegauge.columns_of('asserted', item + ['fact_id']) }},
        claim_figures.normal_text,
        {{ citegauge.name_words('asserted.text') }} as words,
        {{ citegauge.name_words(citegauge.proper_names('asserted.text')) }} as names,
        {{ citegauge.name_words("coalesce(asserted.question, '')") }} as question_words
    from asserted
    left join claim_figures on {{ citegauge.same_item('asserted', 'claim_figures') }}
),

candidates as (
    select
        {{ citegauge.columns_of('claims', item + ['fact_id']) }},
        forms.value,
        forms.form,
        {{ contains(
            'case when forms.is_figure then claims.normal_text else claims.words end', 'forms.form'
        ) }} as is_whole,
        -- A middle name may come or go. A surname counts alone, but not after another's first name.
        not forms.is_figure
        and not {{ contains('claims.question_words', 'forms.last_word') }}
        and (
            ({{ contains('claims.names', 'forms.first_word') }} and {{ contains('claims.names', 'forms.last_word') }})
            or {{ contains('claims.names', "' 0' || forms.last_word || '0 '") }}
        ) as is_in_part
    from claims
    inner join forms on {{ citegauge.same('claims', 'forms', fact) }}
),

matches as (
    select
        *,
        bool_or(is_whole) over (partition by {{ item | join(', ') }}) as any_is_whole
    from candidates
    where is_whole or is_in_part
)

select distinct {{ citegauge.columns_of('matches', item + ['fact_id', 'value', 'is_whole']) }}
from matches
where
    (matches.is_whole or not matches.any_is_whole)
    -- "Model 3 Pro" does not state "Model 3".
    and not exists (
        select 1 from matches as longer
        where
            {{ citegauge.same_item('matches', 'longer') }}
            and longer.is_whole and longer.form != matches.form and {{ contains('longer.form', 'matches.form') }}
    )
