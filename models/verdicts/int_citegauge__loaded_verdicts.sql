{{ config(materialized='citegauge_view') }}

-- One row per item, loaded judge and held-back source ('' for none): the call that counts.
select
    suite,
    run_id,
    claim_key,
    judge,
    without_source_id,
    config,
    label,
    recorded_label,
    score,
    confidence,
    rationale,
    cast(1 as bigint) as n_calls,
    cast(case when label = 'failed' then 1 else 0 end as bigint) as n_failed_calls,
    cost_usd,
    judged_at,
    loaded_at
from {{ ref('int_citegauge__calls') }} as calls
where not exists (
    select 1 from {{ ref('int_citegauge__repeated_verdicts') }} as repeated
    where {{ citegauge.same_item('calls', 'repeated') }} and calls.judge = repeated.judge
)

union all

select * from {{ ref('int_citegauge__repeated_verdicts') }}
