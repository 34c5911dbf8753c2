-- One row per labelled item and judge that scored its config, the gold-only judge '' included.
with scored_configs as (
    select distinct
        suite,
        level,
        config,
        judge
    from {{ ref('int_citegauge__judged_population') }}
),

-- Cut down first, so that the large side of the join is only ever scanned.
labeled_verdicts as (
    select verdicts.*
    from {{ ref('int_citegauge__verdicts') }} as verdicts
    inner join {{ ref('int_citegauge__labeled_items') }} as labeled on {{ citegauge.same_item('verdicts', 'labeled') }}
)

select
    labeled.suite,
    labeled.run_id,
    labeled.claim_key,
    labeled.level,
    labeled.config,
    labeled.is_low_confidence,
    labeled.cell,
    labeled.gold_label,
    labeled.is_model_labeled,
    labeled.is_drawn,
    labeled.n_cell_labels,
    labeled.weight,
    scored_configs.judge,
    coalesce(
        labeled.frame_stratum,
        case when scored_configs.judge != '' then {{ citegauge.stratum('labeled', 'verdicts') }} end
    ) as stratum,
    coalesce(verdicts.label, 'missing') as judge_label,
    verdicts.score,
    verdicts.confidence,
    verdicts.rationale
from {{ ref('int_citegauge__labeled_items') }} as labeled
inner join scored_configs on {{ citegauge.same('labeled', 'scored_configs', ['suite', 'level', 'config']) }}
left join labeled_verdicts as verdicts
    on {{ citegauge.same_item('labeled', 'verdicts') }} and scored_configs.judge = verdicts.judge
