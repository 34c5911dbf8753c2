{{ config(materialized='citegauge_view') }}

-- One row per item and judge that was called on it just once, which is nearly every verdict.
select
    calls.suite,
    calls.run_id,
    calls.claim_key,
    calls.judge,
    calls.config,
    calls.label,
    calls.recorded_label,
    calls.score,
    calls.confidence,
    calls.rationale,
    cast(1 as bigint) as n_calls,
    cast(case when calls.label = 'failed' then 1 else 0 end as bigint) as n_failed_calls,
    calls.cost_usd,
    calls.judged_at,
    calls.loaded_at,
    true as is_loaded
from {{ ref('int_citegauge__calls') }} as calls
where
    not exists (
        select 1 from {{ ref('int_citegauge__repeated_verdicts') }} as repeated
        where {{ citegauge.same_item('calls', 'repeated') }} and calls.judge = repeated.judge
    )
