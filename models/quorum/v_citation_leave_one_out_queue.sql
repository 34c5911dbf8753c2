{% set item = ['suite', 'run_id', 'claim_key'] %}

with cited as (
    select
        suite,
        run_id,
        claim_key,
        source_ids
    from {{ ref('int_citegauge__claims') }}
    union all
    select
        suite,
        run_id,
        '' as claim_key,
        source_ids
    from {{ ref('int_citegauge__answers') }}
),

-- With one citation, or with no support, `citation_precision` needs no further call.
trials as (
    select
        {{ citegauge.columns_of('cited', item) }},
        verdicts.judge,
        {{ citegauge.explode('cited.source_ids') }} as without_source_id
    from cited
    inner join {{ ref('int_citegauge__loaded_verdicts') }} as verdicts on {{ citegauge.same_item('cited', 'verdicts') }}
    inner join {{ ref('stg_citegauge__judges') }} as judges on verdicts.judge = judges.judge
    where
        {{ citegauge.array_size('cited.source_ids') }} > 1
        and verdicts.without_source_id = ''
        and {{ citegauge.is_supported('verdicts.label') }}
),

sampled as (
    {{ citegauge.sampled_items() }}
),

waiting as (
    select
        trials.*,
        sampled.run_id is not null as is_drawn,
        coalesce(calls.n_failed_calls, 0) as n_failed_attempts,
        {{ citegauge.item_hash('trials', 'trials.without_source_id') }} as trial_hash
    from trials
    left join sampled on {{ citegauge.same_item('trials', 'sampled') }}
    left join {{ ref('int_citegauge__loaded_verdicts') }} as calls
        on {{ citegauge.same('trials', 'calls', item + ['judge', 'without_source_id']) }}
    where coalesce(calls.label, 'failed') = 'failed'
)

select
    suite,
    judge,
    {{ citegauge.level_of('claim_key') }} as level,
    run_id,
    nullif(claim_key, '') as claim_id,
    without_source_id,
    is_drawn,
    n_failed_attempts,
    -- An answer's calls stay together, since its precision needs all of them.
    row_number() over (
        partition by judge
        order by is_drawn desc, n_failed_attempts asc, md5(run_id) asc, trial_hash asc
    ) as queue_order
from waiting
