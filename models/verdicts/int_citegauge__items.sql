-- One row per item that a run, a claim or a verdict names, with what the strata need to know of it.
with mentions as (
    select
        suite,
        run_id,
        claim_key,
        config,
        loaded_at,
        case when is_loaded and label != 'failed' then {{ citegauge.is_supported('label') }} end as vote,
        case when judge = 'lexical' and label != 'failed' then {{ citegauge.is_supported('label') }} end as lexical_vote
    from {{ ref('int_citegauge__verdicts') }}

    union all

    select
        suite,
        run_id,
        claim_key,
        {{ citegauge.as_text('null') }} as config,
        loaded_at,
        cast(null as boolean) as vote,
        cast(null as boolean) as lexical_vote
    from (
        select
            suite,
            run_id,
            '' as claim_key,
            loaded_at
        from {{ ref('stg_citegauge__runs') }}
        union all
        select
            suite,
            run_id,
            claim_key,
            loaded_at
        from {{ ref('int_citegauge__claims') }} as claims
        where {{ citegauge.is_claim_item('claims') }}
    ) as unjudged
),

items as (
    select
        suite,
        run_id,
        claim_key,
        max(config) as config,
        min(loaded_at) as first_loaded_at,
        cast(sum(case when vote then 1 when not vote then -1 else 0 end) as int) as vote_margin,
        bool_or(lexical_vote) as lexical_vote
    from mentions
    group by suite, run_id, claim_key
)

select
    items.suite,
    items.run_id,
    items.claim_key,
    {{ citegauge.level_of('items.claim_key') }} as level,
    coalesce(runs.config, items.config, 'default') as config,
    runs.answered_at,
    coalesce(items.first_loaded_at, {{ citegauge.earliest_time() }}) as first_loaded_at,
    items.vote_margin,
    -- cite_f1 describes a whole answer, so for a claim it only stands in for the claim's own overlap.
    coalesce(
        case when items.claim_key != '' then items.lexical_vote end,
        runs.cite_f1 >= {{ var('citegauge_high_overlap') }},
        items.lexical_vote
    ) as has_high_overlap,
    firsts.doubt is not null as is_low_confidence,
    coalesce(frame.cell, '') as frame_cell,
    frame.stratum as frame_stratum
from items
left join {{ ref('int_citegauge__answers') }} as runs on items.suite = runs.suite and items.run_id = runs.run_id
left join {{ ref('stg_citegauge__frame') }} as frame on {{ citegauge.same_item('items', 'frame') }}
left join {{ ref('int_citegauge__first_verdicts') }} as firsts on {{ citegauge.same_item('items', 'firsts') }}
