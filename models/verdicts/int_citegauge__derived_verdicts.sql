{{ config(materialized='citegauge_view') }}

-- One row per verdict that is not simply a stored call: those settled among repeats, and those of the built-in judges.
select {{ citegauge.verdict_columns() }}
from {{ ref('int_citegauge__repeated_verdicts') }}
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

select {{ citegauge.verdict_columns() }} from {{ ref('int_citegauge__check_verdicts') }}

union all

select {{ citegauge.verdict_columns() }} from {{ ref('int_citegauge__claimwise_verdicts') }}
