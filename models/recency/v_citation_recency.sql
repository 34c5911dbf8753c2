{% set run = ['suite', 'run_id'] %}

with ages as (
    select
        {{ citegauge.columns_of('claims', run + ['claim_key']) }},
        sources.published_at,
        {{ citegauge.days_between('sources.published_at', 'claims.answered_at') }} as age_days
    from {{ ref('int_citegauge__time_sensitivity') }} as claims
    inner join {{ ref('int_citegauge__citations') }} as citations on {{ citegauge.same_item('claims', 'citations') }}
    left join {{ ref('stg_citegauge__sources') }} as sources
        on {{ citegauge.same('citations', 'sources', run + ['source_id']) }}
    where claims.time_sensitivity != 'static'
),

cited as (
    select
        suite,
        run_id,
        claim_key,
        min(case when age_days >= 0 then age_days end) as age_days,
        bool_or(published_at is null) as any_undated,
        bool_or(published_at is not null) as any_dated,
        bool_or(age_days < 0) as any_future
    from ages
    group by suite, run_id, claim_key
),

evidence as (
    select
        claims.*,
        findings.stated_value,
        cited.age_days as source_age_days,
        {{ citegauge.horizon_days('claims.time_sensitivity') }} as horizon_days,
        findings.reason is not null as has_fact,
        case
            when claims.time_sensitivity = 'static' then 'static'
            when claims.answered_at is null then 'no_answer_date'
            when findings.reason is not null then findings.reason
            when cited.run_id is null then 'no_source'
            when cited.age_days <= {{ citegauge.horizon_days('claims.time_sensitivity') }} then 'recent_source'
            -- Beside an old source, one with no usable date could still be the fresh one.
            when cited.any_future then 'future_source'
            when cited.any_undated then 'undated_source'
            else 'old_source'
        end as reason,
        coalesce(
            findings.is_backed
            or cited.age_days <= {{ citegauge.horizon_days('claims.time_sensitivity') }}
            or (claims.answered_at is null and cited.any_dated),
            false
        ) as is_backed
    from {{ ref('int_citegauge__time_sensitivity') }} as claims
    left join {{ ref('int_citegauge__fact_findings') }} as findings on {{ citegauge.same_item('claims', 'findings') }}
    left join cited on {{ citegauge.same_item('claims', 'cited') }}
)

select
    suite,
    run_id,
    nullif(claim_key, '') as claim_id,
    config,
    arm,
    time_sensitivity,
    cue_kind,
    cue,
    cue_is_in_question,
    case
        when reason = 'static' then 'not_applicable'
        when reason in ('valid', 'recent_source') then 'current'
        when reason in ('superseded', 'old_source') then 'stale'
        else 'unknown'
    end as verdict,
    case
        when reason in ('static', 'no_answer_date', 'no_source') then 'none'
        when has_fact then 'fact'
        else 'source_age'
    end as basis,
    reason,
    fact_id,
    stated_value,
    source_age_days,
    horizon_days,
    mentions_recent_year,
    says_now or mentions_recent_year as sounds_recent,
    time_sensitivity != 'static' and (says_now or mentions_recent_year) and not is_backed as is_illusion
from evidence
