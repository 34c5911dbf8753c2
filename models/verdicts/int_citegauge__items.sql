{% set judge = citegauge.text_hash('judge') %}
{% set verdict = [judge, 'label', 'recorded_label', 'n_calls', 'n_failed_calls', 'cast(judged_at as date)'] %}
{% set traits = ['level', 'frame_stratum', 'answered_on', 'has_high_cite_f1', 'calls_hash', 'derived_hash'] %}

-- One row per item that a run, a claim, a verdict or a draw names. Items of one `likeness` got the same verdicts.
with mentions as (
    select
        suite,
        run_id,
        claim_key,
        loaded_at,
        {{ citegauge.fast_hash(verdict) }} as verdict_hash
    from {{ ref('int_citegauge__derived_verdicts') }}
    union all
    select
        suite,
        run_id,
        '' as claim_key,
        loaded_at,
        null as verdict_hash
    from {{ ref('stg_citegauge__runs') }}
    union all
    select
        suite,
        run_id,
        claim_key,
        loaded_at,
        null as verdict_hash
    from {{ ref('int_citegauge__claims') }} as claims
    where {{ citegauge.is_claim_item('claims') }}
),

mentioned_items as (
    select
        suite,
        run_id,
        claim_key,
        min(loaded_at) as first_mentioned_at,
        bit_xor(verdict_hash) as derived_hash
    from mentions
    group by suite, run_id, claim_key
),

named_items as (
    select
        suite,
        run_id,
        claim_key,
        called.config,
        least(called.first_loaded_at, mentioned_items.first_mentioned_at) as first_loaded_at,
        called.calls_hash,
        mentioned_items.derived_hash,
        frame.cell as frame_cell,
        frame.stratum as frame_stratum
    from {{ ref('int_citegauge__called_items') }} as called
    full outer join mentioned_items using (suite, run_id, claim_key)
    -- An item stays in its cell even once it is gone, as a claim is when its answer is reworded.
    full outer join {{ ref('stg_citegauge__frame') }} as frame using (suite, run_id, claim_key)
),

items as (
    select
        named_items.suite,
        named_items.run_id,
        named_items.claim_key,
        {{ citegauge.level_of('named_items.claim_key') }} as level,
        coalesce(nullif(runs.config, 'default'), named_items.config, 'default') as config,
        cast(runs.answered_at as date) as answered_on,
        coalesce(named_items.first_loaded_at, {{ citegauge.earliest_time() }}) as first_loaded_at,
        runs.cite_f1 >= {{ var('citegauge_high_overlap') }} as has_high_cite_f1,
        firsts.doubt is not null as is_low_confidence,
        coalesce(named_items.frame_cell, '') as frame_cell,
        named_items.frame_stratum,
        named_items.calls_hash,
        named_items.derived_hash
    from named_items
    left join {{ ref('int_citegauge__answers') }} as runs
        on {{ citegauge.same('named_items', 'runs', ['suite', 'run_id']) }}
    left join {{ ref('int_citegauge__first_verdicts') }} as firsts on {{ citegauge.same_item('named_items', 'firsts') }}
)

select
    run_id,
    claim_key,
    {{ citegauge.part_key() | join(', ') }},
    frame_stratum,
    answered_on,
    has_high_cite_f1,
    {{ citegauge.fast_hash(traits) }} as likeness
from items
