{{ config(materialized='citegauge_view') }}

-- One row per call of a judge, read as verified or failed. This is the only place that decides which.
with read_calls as (
    select
        calls.*,
        meanings.judge_bit,
        meanings.judge_hash,
        case
            when meanings.label is not null then meanings.label
            when calls.supported then 'supported'
            when not calls.supported then 'unsupported'
            when not {{ citegauge.is_finite('calls.score') }} then null
            when calls.score >= meanings.threshold then 'supported'
            when calls.score is not null then 'unsupported'
        end as recorded_label
    from {{ ref('stg_citegauge__verdicts') }} as calls
    left join {{ ref('int_citegauge__judge_labels') }} as meanings
        on
            {{ citegauge.same('calls', 'meanings', ['suite', 'judge']) }}
            and coalesce(calls.label, '') = meanings.written
),

checked_calls as (
    select
        *,
        case
            when trim(error) != '' then 'error'
            when not ok then 'not_ok'
            when not {{ citegauge.is_finite('score') }} then 'not_a_number'
            when recorded_label = 'unknown' then 'unknown_label'
            when recorded_label is null then 'empty_verdict'
        end as failure
    from read_calls
)

select
    suite,
    run_id,
    claim_key,
    judge,
    judge_bit,
    judge_hash,
    coalesce(without_source_id, '') as without_source_id,
    config,
    case when failure is null then recorded_label else 'failed' end as label,
    recorded_label,
    failure,
    error,
    case when failure is null then score end as score,
    case when failure is null and {{ citegauge.is_finite('confidence') }} then confidence end as confidence,
    rationale,
    cost_usd,
    latency_ms,
    judged_at,
    loaded_at,
    load_row
from checked_calls
