{{ config(materialized='citegauge_view') }}
{% set certain = 'dangling_marker or never_retrieved' %}

/*
The built-in judges, one row per item and judge, wherever the data that they need was loaded.

prefilter   label         score   rationale
reject      unsupported   0       reject: <rule>
escalate    supported     0.5     escalate: <rule>
pass        supported     1       pass

For the prefilter `supported` means only "not rejected": a suspicion decides nothing, and a pass proves nothing.
*/
with answer_checks as (
    select
        suite,
        run_id,
        min(loaded_at) as loaded_at,
        bool_or(config_has_text) as config_has_text,
        sum(n_terms) as n_terms,
        sum(n_terms_found) as n_terms_found,
        bool_or(no_source_text) as no_source_text,
        -- One uncited sentence may be a greeting, so it only casts doubt on an answer that cites elsewhere.
        case
            when bool_and(no_citation) or bool_or({{ certain }}) then 'reject'
            when bool_or(prefilter != 'pass') then 'escalate'
            else 'pass'
        end as prefilter,
        case
            {%- for rule in citegauge.prefilter_rules() %}
                when {{ 'bool_and' if rule == 'no_citation' else 'bool_or' }}({{ rule }}) then '{{ rule }}'
            {%- endfor %}
            when bool_or(no_citation) then 'uncited_claim'
        end as prefilter_reason
    from {{ ref('int_citegauge__claim_checks') }}
    group by suite, run_id
),

{% set columns = 'loaded_at, config_has_text, n_terms, n_terms_found, no_source_text, prefilter, prefilter_reason' %}
checks as (
    select suite, run_id, claim_key, {{ columns }}
    from {{ ref('int_citegauge__claim_checks') }} as claims
    where {{ citegauge.is_claim_item('claims') }}
    union all
    select suite, run_id, '' as claim_key, {{ columns }}
    from answer_checks
),

verdicts as (
    select
        suite,
        run_id,
        claim_key,
        'prefilter' as judge,
        case when prefilter = 'reject' then 'unsupported' else 'supported' end as label,
        {{ citegauge.as_double("case prefilter when 'reject' then 0 when 'escalate' then 0.5 else 1 end") }} as score,
        prefilter || coalesce(': ' || prefilter_reason, '') as rationale,
        loaded_at
    from checks

    union all

    select
        suite,
        run_id,
        claim_key,
        'lexical' as judge,
        case
            when n_terms > 0 and n_terms_found >= {{ var('citegauge_lexical_threshold') }} * n_terms then 'supported'
            when no_source_text then 'unverifiable'
            else 'unsupported'
        end as label,
        coalesce({{ citegauge.ratio('n_terms_found', 'n_terms') }}, case when not no_source_text then 0 end) as score,
        {{ citegauge.as_text('null') }} as rationale,
        loaded_at
    from checks
    where config_has_text

    union all

    select
        suite,
        run_id,
        '' as claim_key,
        'overlap' as judge,
        case when cite_f1 >= {{ var('citegauge_high_overlap') }} then 'supported' else 'unsupported' end as label,
        cite_f1 as score,
        {{ citegauge.as_text('null') }} as rationale,
        loaded_at
    from {{ ref('int_citegauge__answers') }}
    where cite_f1 is not null
)

select
    suite,
    run_id,
    claim_key,
    judge,
    {{ citegauge.as_text('null') }} as config,
    label,
    label as recorded_label,
    score,
    {{ citegauge.as_double('null') }} as confidence,
    rationale,
    cast(0 as bigint) as n_calls,
    cast(0 as bigint) as n_failed_calls,
    {{ citegauge.as_double('0') }} as cost_usd,
    {{ citegauge.as_type('null', 'timestamp') }} as judged_at,
    loaded_at,
    false as is_loaded
from verdicts
