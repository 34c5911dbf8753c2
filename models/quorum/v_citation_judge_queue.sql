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

items as (
    select
        {{ citegauge.columns_of('texts', item) }},
        {{ citegauge.level_of('texts.claim_key') }} as level,
        sampled.run_id is not null as is_drawn
    from (
        select suite, run_id, '' as claim_key, false as is_rejected from {{ ref('stg_citegauge__runs') }}
        where trim(answer) != ''
        union all
        select suite, run_id, claim_id as claim_key, false as is_rejected from {{ ref('stg_citegauge__claims') }}
    ) as texts
    left join sampled on {{ citegauge.same_item('texts', 'sampled') }}
    -- A certain reject needs no paid call, but leaving it out of the sample would cost the judge its coverage.
    where exists (select 1 from judges) and (not texts.is_rejected or sampled.run_id is not null)
),

suite_levels as (
    select
        suite,
        level,
        row_number() over (partition by suite order by bool_or(is_drawn) desc, level desc) = 1 as is_default
    from items
    group by suite, level
),

judged_levels as (
    select distinct suite, level, judge from {{ ref('int_citegauge__verdict_counts') }}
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

calls as (
    select {{ citegauge.columns_of('verdicts', item + ['judge', 'label', 'n_failed_calls']) }}
    from {{ ref('int_citegauge__loaded_verdicts') }} as verdicts
    inner join judges on verdicts.judge = judges.judge
    where verdicts.without_source_id = ''
),

waiting as (
    select
        items.*,
        offers.judge,
        offers.tier,
        coalesce(calls.n_failed_calls, 0) as n_failed_attempts,
        case
            when calls.label = 'failed' then 'retry'
            when offers.stage = 1 then 'unjudged'
            when offers.stage = 2 then firsts.doubt
            else 'no_quorum'
        end as reason
    from items
    inner join offers on {{ citegauge.same('items', 'offers', ['suite', 'level']) }}
    left join calls on {{ citegauge.same_item('items', 'calls') }} and offers.judge = calls.judge
    left join {{ ref('int_citegauge__first_verdicts') }} as firsts on {{ citegauge.same_item('items', 'firsts') }}
    left join {{ ref('int_citegauge__quorums') }} as quorums
        on {{ citegauge.same_item('items', 'quorums') }} and offers.stage - 1 = quorums.stage
    where
        offers.is_wanted
        and coalesce(calls.label, 'failed') = 'failed'
        and (offers.stage = 1 or firsts.doubt is not null)
        and (offers.stage <= 2 or (quorums.label = 'failed' and quorums.is_complete))
)

select
    suite,
    judge,
    level,
    run_id,
    nullif(claim_key, '') as claim_id,
    tier,
    reason,
    is_drawn,
    n_failed_attempts,
    -- Shuffled, so that a run that is cut short has judged a random part. Retries wait for the untried.
    row_number() over (
        partition by judge order by is_drawn desc, n_failed_attempts asc, {{ citegauge.item_hash('waiting', "'queue'") }} asc
    ) as queue_order
from waiting
