{% set months = 'january february march april june july august september october november december'.split() %}
{% set words = citegauge.words('plain_text') %}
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
        {{ citegauge.join_texts(citegauge.comparable("coalesce(sources.title, '') || ' ' || sources.text")) }}
            as evidence
    from cited_sets
    inner join {{ ref('stg_citegauge__sources') }} as sources
        on {{ citegauge.same('cited_sets', 'sources', ['suite', 'run_id', 'source_id']) }}
    where {{ citegauge.has_text('sources.text') }}
    group by cited_sets.suite, cited_sets.run_id, cited_sets.source_ids
),

cited_claims as (
    select
        claims.suite,
        claims.run_id,
        claims.claim_key,
        claims.plain_text,
        evidence.evidence
    from {{ ref('int_citegauge__claims') }} as claims
    inner join evidence on {{ citegauge.same('claims', 'evidence', ['suite', 'run_id', 'source_ids']) }}
)

{% set terms %}
    case
        when plain_text like '%"%' or plain_text like '%“%' or plain_text like '%「%'
            then {{ citegauge.array_concat(words, citegauge.regex_extract_all('plain_text', quotation)) }}
        else {{ words }}
    end
{% endset %}

{% set outcome %}
    case
        when element in (select stop_words.word from {{ ref('citegauge_stop_words') }} as stop_words) then null
        when ascii(element) between 48 and 57
            then case
                when {{ citegauge.holds_whole(
                    'evidence', citegauge.regex_extract('element', '^[0-9]+(?:\\.[0-9]+)?'),
                    '(?:^|[^0-9.]|[^0-9]\\.)0?', '$|[^0-9]'
                ) }} then 'found'
                when {{ citegauge.regex_search('element', '^(?:1[0-9]|20)[0-9][0-9]s?$') }} then 'date'
                else 'number'
            end
        -- Two letters are found anywhere, but two Korean or Chinese characters are a word.
        when length(element) < 3 and (length(element) < 2 or ascii(element) < 12000) then null
        when ascii(element) in (34, 8220, 12300)
            then case
                when {{ citegauge.contains('evidence', citegauge.regex_replace(
                    citegauge.comparable('element'), '^["“「]|[.!?。]*["”」]$', ''
                )) }} then 'found'
                else 'quote'
            end
        when element in ('{{ months | join("', '") }}')
            then case when {{ citegauge.contains('evidence', 'substr(element, 1, 3)') }} then 'found' else 'date' end
        -- Five letters stand in for a stem.
        when {{ citegauge.contains('evidence', 'substr(element, 1, 5)') }} then 'found'
        else 'word'
    end
{% endset %}

{{ citegauge.tally_elements('cited_claims', ['suite', 'run_id', 'claim_key'], terms, outcome, {
    'n_terms': 'count(outcome)',
    'n_terms_found': "count(case when outcome = 'found' then 1 end)",
    'quote_absent': "bool_or(outcome = 'quote')",
    'date_absent': "bool_or(outcome = 'date')",
    'number_absent': "bool_or(outcome = 'number')",
}) }}
