{% set part = citegauge.part_key() %}

-- The verdict counts by cell, completed with a 'missing' row for the items that a judge skipped in a config it scored.
-- The judge '' scores every config and misses every item: its figures are those of the gold alone.
with judged_parts as (
    select
        {{ part | join(', ') }},
        judge,
        sum(n) as n_verdicts
    from {{ ref('int_citegauge__verdict_counts') }}
    group by {{ part | join(', ') }}, judge
),

scored_configs as (
    select distinct
        suite,
        level,
        config,
        judge
    from judged_parts
    union all
    select distinct
        suite,
        level,
        config,
        '' as judge
    from {{ ref('int_citegauge__population') }}
)

select
    {{ citegauge.columns_of('population', ['suite', 'level', 'config', 'is_low_confidence', 'cell']) }},
    counts.judge,
    counts.stratum,
    counts.label as judge_label,
    counts.recorded_label,
    counts.n,
    counts.n_calls,
    counts.n_failed_calls,
    counts.n_costed,
    counts.cost_usd
from {{ ref('int_citegauge__verdict_counts') }} as counts
inner join {{ ref('int_citegauge__population') }} as population on {{ citegauge.same('counts', 'population', part) }}

union all

select
    {{ citegauge.columns_of('population', ['suite', 'level', 'config', 'is_low_confidence', 'cell']) }},
    scored_configs.judge,
    coalesce(population.frame_stratum, case when scored_configs.judge != '' then 'fail_open' end) as stratum,
    'missing' as judge_label,
    null as recorded_label,
    cast(population.n_items - coalesce(judged_parts.n_verdicts, 0) as bigint) as n,
    0 as n_calls,
    0 as n_failed_calls,
    0 as n_costed,
    null as cost_usd
from {{ ref('int_citegauge__population') }} as population
inner join scored_configs on {{ citegauge.same('population', 'scored_configs', ['suite', 'level', 'config']) }}
left join judged_parts
    on {{ citegauge.same('population', 'judged_parts', part) }} and scored_configs.judge = judged_parts.judge
where population.n_items > coalesce(judged_parts.n_verdicts, 0)
