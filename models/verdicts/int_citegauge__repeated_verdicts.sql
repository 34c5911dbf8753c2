{% set key = ['suite', 'run_id', 'claim_key', 'judge'] %}

-- The call that counts, wherever a judge was called more than once on an item, or with a source held back.
-- These are rare, so they are found first and only they are sorted.
with repeats as (
    select {{ citegauge.columns_of('calls', key) }}
    from {{ ref('stg_citegauge__verdicts') }} as calls
    inner join {{ ref('int_citegauge__called_items') }} as items on {{ citegauge.same_item('calls', 'items') }}
    where items.may_have_repeats
    group by {{ citegauge.columns_of('calls', key) }}
    having count(*) > 1 or bool_or(calls.without_source_id != '')
),

repeated_calls as (
    select calls.*
    from {{ ref('int_citegauge__calls') }} as calls
    inner join repeats on {{ citegauge.same('calls', 'repeats', key) }}
),

totaled_calls as (
    select
        *,
        count(*) over same_verdict as n_calls,
        count(case when label = 'failed' then 1 end) over same_verdict as n_failed_calls,
        count(case when label != 'failed' and judged_at is null then 1 end) over same_verdict as n_undated_verdicts,
        sum(cost_usd) over same_verdict as total_cost_usd,
        max(config) over same_verdict as any_config,
        min(loaded_at) over same_verdict as first_loaded_at
    from repeated_calls
    window same_verdict as (partition by {{ key | join(', ') }}, without_source_id)
),

ranked_calls as (
    select
        *,
        row_number() over (
            partition by {{ key | join(', ') }}, without_source_id
            order by
                case when label = 'failed' then 1 else 0 end asc,
                {{ citegauge.newest_first('judged_at', 'n_undated_verdicts = 0') }},
                -- Rows with no order at all still resolve alike on every engine, and not in the judge's favour.
                label desc,
                score asc nulls last
        ) as place
    from totaled_calls
)

select
    {{ key | join(', ') }},
    without_source_id,
    any_config as config,
    label,
    recorded_label,
    score,
    confidence,
    rationale,
    n_calls,
    n_failed_calls,
    total_cost_usd as cost_usd,
    judged_at,
    first_loaded_at as loaded_at,
    true as is_loaded
from ranked_calls
where place = 1
