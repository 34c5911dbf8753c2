with graded as (
    select
        *,
        {{ citegauge.is_supported('judge_label') }} = {{ citegauge.is_supported('gold_label') }} as is_right
    from {{ ref('int_citegauge__graded_verdicts') }}
    where {{ citegauge.is_verified('judge_label') }} and {{ citegauge.is_decided('gold_label') }}
)

select
    baselines.suite,
    baselines.level,
    baselines.judge as baseline,
    candidates.judge as candidate,
    baselines.run_id,
    nullif(baselines.claim_key, '') as claim_id,
    baselines.config,
    case when candidates.is_right then 'fixed' else 'broken' end as change,
    baselines.weight,
    baselines.gold_label,
    baselines.judge_label as baseline_label,
    candidates.judge_label as candidate_label,
    baselines.rationale as baseline_rationale,
    candidates.rationale as candidate_rationale
from graded as baselines
inner join graded as candidates on {{ citegauge.same_item('baselines', 'candidates') }}
where baselines.is_right != candidates.is_right
