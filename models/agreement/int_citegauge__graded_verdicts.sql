-- One row per labelled item and judge that scored its config, the gold-only judge '' included.
with scored_configs as (
    select distinct
        suite,
        level,
        config,
        judge
    from {{ ref('int_citegauge__judged_population') }}
),

details as (
    select *
    from ({{ citegauge.verdicts(of_items=ref('int_citegauge__labeled_items')) }}) as verdicts
    where score is not null or confidence is not null or rationale is not null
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
        case when scored_configs.judge != '' then coalesce(verdicts.stratum, 'fail_open') end
    ) as stratum,
    coalesce(verdicts.label, 'missing') as judge_label,
    details.score,
    details.confidence,
    details.rationale
from {{ ref('int_citegauge__labeled_items') }} as labeled
inner join scored_configs on {{ citegauge.same('labeled', 'scored_configs', ['suite', 'level', 'config']) }}
left join {{ ref('int_citegauge__specimen_verdicts') }} as verdicts
    on labeled.likeness = verdicts.likeness and scored_configs.judge = verdicts.judge
left join details on {{ citegauge.same_item('labeled', 'details') }} and scored_configs.judge = details.judge
