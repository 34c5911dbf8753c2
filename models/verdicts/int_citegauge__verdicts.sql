{{ config(materialized='citegauge_view') }}

-- One row per item and judge, loaded or built in. `label` is 'failed' for a failed verdict.
select
    suite,
    run_id,
    claim_key,
    judge,
    config,
    label,
    recorded_label,
    score,
    confidence,
    rationale,
    n_calls,
    n_failed_calls,
    cost_usd,
    judged_at,
    loaded_at,
    true as is_loaded
from {{ ref('int_citegauge__loaded_verdicts') }}
where without_source_id = ''

union all

select
    suite,
    run_id,
    claim_key,
    judge,
    null as config,
    label,
    nullif(label, 'failed') as recorded_label,
    score,
    null as confidence,
    rationale,
    n_calls,
    n_failed_calls,
    cost_usd,
    judged_at,
    null as loaded_at,
    false as is_loaded
from {{ ref('int_citegauge__panel_verdicts') }}

union all

select * from {{ ref('int_citegauge__check_verdicts') }}

union all

select * from {{ ref('int_citegauge__claimwise_verdicts') }}
