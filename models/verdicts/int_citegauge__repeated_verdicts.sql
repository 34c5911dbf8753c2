{% set key = ['suite', 'run_id', 'claim_key', 'judge'] %}

-- The call that counts, wherever a judge was called more than once on the same thing.
-- Repeats are rare, so hashes find them and only they are sorted.
with repeated_hashes as (
    select {{ citegauge.fast_hash(key) }} as key_hash
    from {{ ref('stg_citegauge__verdicts') }}
    group by 1
    having count(*) > 1
),

repeated_calls as (
    select
        *,
        count(*) over same_verdict as n_calls,
        count(case when label = 'failed' then 1 end) over same_verdict as n_failed_calls,
        count(judged_at) over same_verdict as n_dated_calls,
        sum(cost_usd) over same_verdict as total_cost_usd,
        max(config) over same_verdict as any_config,
        min(loaded_at) over same_verdict as first_loaded_at
    from {{ ref('int_citegauge__calls') }}
    where {{ citegauge.fast_hash(key) }} in (select repeated_hashes.key_hash from repeated_hashes)
    window same_verdict as (partition by {{ key | join(', ') }}, without_source_id)
),

ranked_calls as (
    select
        *,
        row_number() over (
            partition by {{ key | join(', ') }}, without_source_id
            order by
                case when label = 'failed' then 1 else 0 end asc,
                {{ citegauge.newest_first('judged_at', 'n_dated_calls = n_calls') }},
                -- Rows with no order at all still resolve alike on every engine, and not in the judge's favour.
                label desc,
                score asc nulls last
        ) as place
    from repeated_calls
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
    first_loaded_at as loaded_at
from ranked_calls
where place = 1
