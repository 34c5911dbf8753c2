{{ config(materialized='citegauge_view') }}
{% set months = 'january february march april june july august september october november december'.split() %}
{% set quotation = '["“「][^"“”「」 ][^"“”「」]{11}[^"“”「」]*["”」]' %}

-- One row per claim that cites stored text: which of its words, numbers and quotations that text lacks.
-- Terms are searched for, so sources are never cut into words, which would cost ten times as much.
with cited_sets as (
    select
        suite,
        run_id,
        source_ids,
        {{ citegauge.explode('source_ids') }} as source_id
    from (
        select distinct
            suite,
            run_id,
            source_ids
        from {{ ref('int_citegauge__claims') }}
    ) as distinct_sets
),

evidence as (
    select
        cited_sets.suite,
        cited_sets.run_id,
        cited_sets.source_ids,
        {{ citegauge.join_texts(citegauge.comparable("coalesce(sources.title, '') || ' ' || sources.text")) }} as evidence
    from cited_sets
    inner join {{ ref('stg_citegauge__sources') }} as sources
        on {{ citegauge.same('cited_sets', 'sources', ['suite', 'run_id', 'source_id']) }}
    where {{ citegauge.has_text('sources.text') }}
    group by cited_sets.suite, cited_sets.run_id, cited_sets.source_ids
),

terms as (
    select
        claims.suite,
        claims.run_id,
        claims.claim_key,
        evidence.evidence,
        {{ citegauge.explode(citegauge.array_concat(
            citegauge.words(citegauge.comparable('claims.plain_text')),
            citegauge.regex_extract_all('claims.plain_text', quotation)
        )) }} as term
    from {{ ref('int_citegauge__claims') }} as claims
    inner join evidence on {{ citegauge.same('claims', 'evidence', ['suite', 'run_id', 'source_ids']) }}
),

searched_terms as (
    select
        suite,
        run_id,
        claim_key,
        case
            when ascii(term) between 48 and 57
                then case
                    when {{ citegauge.holds_whole(
                        'evidence', citegauge.regex_extract('term', '^[0-9]+(?:\\.[0-9]+)?'),
                        '(?:^|[^0-9.]|[^0-9]\\.)0?', '$|[^0-9]'
                    ) }} then 'found'
                    when {{ citegauge.regex_search('term', '^(?:1[0-9]|20)[0-9][0-9]s?$') }} then 'date'
                    else 'number'
                end
            when ascii(term) in (34, 8220, 12300)
                then case
                    when {{ citegauge.contains('evidence', citegauge.regex_replace(
                        citegauge.comparable('term'), '^["“「]|[.!?。]*["”」]$', ''
                    )) }} then 'found'
                    else 'quote'
                end
            when term in ('{{ months | join("', '") }}')
                then case when {{ citegauge.contains('evidence', 'substr(term, 1, 3)') }} then 'found' else 'date' end
            -- Five letters stand in for a stem.
            when {{ citegauge.contains('evidence', 'substr(term, 1, 5)') }} then 'found'
            else 'word'
        end as outcome,
        count(*) as n
    from terms
    where
        -- Two letters are found anywhere, but two Korean or Chinese characters are a word.
        (length(term) > case when ascii(term) > 12000 then 1 else 2 end or ascii(term) between 48 and 57)
        and term not in (select stop_words.word from {{ ref('citegauge_stop_words') }} as stop_words)
    -- Counting here keeps PostgreSQL from sorting a copy of the evidence with every term.
    group by 1, 2, 3, 4
)

select
    suite,
    run_id,
    claim_key,
    cast(sum(n) as bigint) as n_terms,
    {{ citegauge.count_where("outcome = 'found'") }} as n_terms_found,
    bool_or(outcome = 'quote') as quote_absent,
    bool_or(outcome = 'date') as date_absent,
    bool_or(outcome = 'number') as number_absent
from searched_terms
group by suite, run_id, claim_key
