{% set item = ['suite', 'run_id', 'claim_key'] %}

with panel as (
    {{ citegauge.panel_judges() }}
),

judges as (
    select
        judges.judge,
        judges.level,
        judges.tier,
        case when judges.tier is not null then panel.stage else 1 end as stage
    from {{ ref('stg_citegauge__judges') }} as judges
    left join panel on judges.judge = panel.judge
    where not {{ citegauge.is_built_in('judges.judge') }}
),

sampled as (
    {{ citegauge.sampled_items() }}
),

texts as (
    select
        suite,
        run_id,
        '' as claim_key
    from {{ ref('stg_citegauge__runs') }}
    where trim(answer) != ''
    union all
    select {{ item | join(', ') }} from {{ ref('int_citegauge__claims') }} as claims
    where {{ citegauge.is_claim_item('claims') }}
),

flags as (
    {{ citegauge.prefilter_flags() }}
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
    left join flags on {{ citegauge.same_item('texts', 'flags') }}
    where exists (select 1 from judges)
),

offers as (
    {{ citegauge.level_offers('judges', 'items') }}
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
    select
        items.*,
        offers.judge,
        offers.tier,
        'unjudged' as reason
    from items
    inner join offers on {{ citegauge.same('items', 'offers', ['suite', 'level']) }}
    -- A judge of whole answers that is in no cascade sees them all.
    where
        offers.is_wanted and offers.stage = 1
        and not (items.is_settled and (items.level = 'claim' or offers.tier is not null))
    union all
    select
        items.*,
        offers.judge,
        offers.tier,
        escalations.reason
    from escalations
    inner join items on {{ citegauge.same_item('escalations', 'items') }}
    inner join offers
        on {{ citegauge.same('items', 'offers', ['suite', 'level']) }} and escalations.stage = offers.stage
    where offers.is_wanted and not items.is_settled
),

-- With nothing to ask, PostgreSQL is spared a scan of every verdict.
calls as (
    select * from {{ ref('int_citegauge__loaded_verdicts') }}
    where exists (select 1 from asks)
),

waiting as (
    select
        asks.*,
        coalesce(calls.n_failed_calls, 0) as n_failed_attempts,
        {{ citegauge.item_hash('asks', "'queue'") }} as item_hash
    from asks
    left join calls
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
    row_number() over (partition by judge order by is_drawn desc, n_failed_attempts asc, item_hash asc) as queue_order
from waiting
