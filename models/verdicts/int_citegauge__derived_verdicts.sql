{{ config(materialized='citegauge_view') }}

-- One row per verdict that is not simply a stored call: those settled among repeats, and those of the built-in judges.
with built_in as (
    select
        suite,
        run_id,
        claim_key,
        judge,
        null as config,
        label,
        nullif(label, 'failed') as recorded_label,
        score,
        {{ citegauge.as_double('null') }} as confidence,
        rationale,
        n_calls,
        n_failed_calls,
        cost_usd,
        judged_at,
        {{ citegauge.as_type('null', 'timestamp') }} as loaded_at,
        false as is_loaded
    from {{ ref('int_citegauge__panel_verdicts') }}
    union all
    select {{ citegauge.verdict_columns() }} from {{ ref('int_citegauge__check_verdicts') }}
    union all
    select {{ citegauge.verdict_columns() }} from {{ ref('int_citegauge__claimwise_verdicts') }}
)

select {{ citegauge.verdict_columns() }}
from {{ ref('int_citegauge__repeated_verdicts') }}
where without_source_id = ''

union all

-- Where a team loaded verdicts under a built-in judge's name, theirs stand.
select built_in.*
from built_in
where
    not exists (
        select 1 from {{ ref('int_citegauge__judge_labels') }} as loaded
        where {{ citegauge.same('built_in', 'loaded', ['suite', 'judge']) }}
    )
