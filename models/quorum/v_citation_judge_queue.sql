{% set item = ['suite', 'run_id', 'claim_key'] %}

with judges as (
    select
        judges.judge,
        judges.level,
        judges.tier,
        case when judges.tier is not null then panel.stage else 1 end as stage
    from {{ ref('stg_citegauge__judges') }} as judges
    left join ({{ citegauge.panel_judges() }}) as panel on judges.judge = panel.judge
    where not {{ citegauge.is_built_in('judges.judge') }}
),

-- Whatever has a label is treated as drawn: it is what measures the judge.
sampled as (
    select {{ item | join(', ') }} from {{ ref('stg_citegauge__draws') }}
    union distinct
    select {{ item | join(', ') }} from {{ ref('stg_citegauge__gold') }}
),

texts as (
    select suite, run_id, '' as claim_key from {{ ref('stg_citegauge__runs') }}
    where trim(answer) != ''
    union all
    select {{ item | join(', ') }} from {{ ref('int_citegauge__claims') }} as claims
    where {{ citegauge.is_claim_item('claims') }}
),

items as (
    select
        {{ citegauge.columns_of('texts', item) }},
        {{ citegauge.level_of('texts.claim_key') }} as level,
        sampled.run_id is not null as is_drawn,
        -- A certain reject needs no paid call, but leaving it out of the sample would cost the judge its coverage.
        coalesce(flags.is_rejected, false) and sampled.run_id is null as is_settled
    from texts
    left join sampled on {{ citegauge.same_item('texts', 'sampled') }}
    left join ({{ citegauge.prefilter_flags() }}) as flags on {{ citegauge.same_item('texts', 'flags') }}
    where exists (select 1 from judges)
),

judged_levels as (
    select distinct suite, level, judge from {{ ref('int_citegauge__verdict_counts') }}
    where not {{ citegauge.is_built_in('judge') }}
),

-- A new judge starts where the sample is, else where the other judges are, else on the claims.
suite_levels as (
    select
        levels.suite,
        levels.level,
        row_number() over (
            partition by levels.suite order by levels.has_sample desc, count(judged.judge) desc, levels.level desc
        ) = 1 as is_default
    from (select suite, level, bool_or(is_drawn) as has_sample from items group by suite, level) as levels
    left join judged_levels as judged on {{ citegauge.same('levels', 'judged', ['suite', 'level']) }}
    group by levels.suite, levels.level, levels.has_sample
),

-- Nobody should pay for both the answers and their claims without asking to.
offers as (
    select
        judges.judge,
        judges.tier,
        judges.stage,
        suite_levels.suite,
        suite_levels.level,
        case
            when judges.level is not null then judges.level = suite_levels.level
            when judges.stage > 1 then true
            when count(judged.judge) over (partition by judges.judge, suite_levels.suite) > 0 then judged.judge is not null
            else suite_levels.is_default
        end as is_wanted
    from judges
    cross join suite_levels
    left join judged_levels as judged
        on {{ citegauge.same('suite_levels', 'judged', ['suite', 'level']) }} and judges.judge = judged.judge
),

-- Each stage that an item has reached. A tier is passed over only when all its judges were called in vain.
escalations as (
    select {{ item | join(', ') }}, 2 as stage, doubt as reason from {{ ref('int_citegauge__first_verdicts') }}
    where doubt is not null
    union all
    select {{ item | join(', ') }}, stage + 1 as stage, 'no_quorum' as reason from {{ ref('int_citegauge__quorums') }}
    where is_open and is_complete and not is_last_stage
),

asks as (
    select items.*, offers.judge, offers.tier, 'unjudged' as reason
    from items
    inner join offers on {{ citegauge.same('items', 'offers', ['suite', 'level']) }}
    -- A judge of whole answers that is in no cascade sees them all.
    where offers.is_wanted and offers.stage = 1 and not (items.is_settled and (items.level = 'claim' or offers.tier is not null))
    union all
    select items.*, offers.judge, offers.tier, escalations.reason
    from escalations
    inner join items on {{ citegauge.same_item('escalations', 'items') }}
    inner join offers on {{ citegauge.same('items', 'offers', ['suite', 'level']) }} and escalations.stage = offers.stage
    where offers.is_wanted and not items.is_settled
),

waiting as (
    select asks.*, coalesce(calls.n_failed_calls, 0) as n_failed_attempts
    from asks
    left join {{ ref('int_citegauge__loaded_verdicts') }} as calls
        on {{ citegauge.same_item('asks', 'calls') }} and asks.judge = calls.judge and calls.without_source_id = ''
    where coalesce(calls.label, 'failed') = 'failed'
)

select
    suite,
    judge,
    level,
    run_id,
    nullif(claim_key, '') as claim_id,
    tier,
    case when n_failed_attempts > 0 then 'retry' else reason end as reason,
    is_drawn,
    n_failed_attempts,
    -- Shuffled, so that a run that is cut short has judged a random part. Retries wait for the untried.
    row_number() over (
        partition by judge order by is_drawn desc, n_failed_attempts asc, {{ citegauge.item_hash('waiting', "'queue'") }} asc
    ) as queue_order
from waiting
