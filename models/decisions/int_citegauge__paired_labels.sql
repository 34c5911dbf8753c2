{{ config(materialized='citegauge_view') }}

-- One row per label in a baseline's slice and other judge of that suite and level, with each side's yes or no.
-- The slice is the baseline's, so a config that the candidate never scored counts against the candidate's coverage.
with candidates as (
    select
        suite,
        level,
        judge
    from {{ ref('int_citegauge__slices') }}
    where slice_by = 'all' and judge != ''
)

select
    labels.slice_id,
    candidates.judge as candidate,
    labels.run_id,
    labels.claim_key,
    labels.cell,
    labels.weight,
    labels.n_cell_labels,
    {{ citegauge.judge_says('labels.judge_label') }} as baseline_says,
    {{ citegauge.judge_says('verdicts.judge_label') }} as candidate_says,
    {{ citegauge.gold_says('labels.gold_label') }} as gold_says
from {{ ref('int_citegauge__slice_labels') }} as labels
inner join {{ ref('int_citegauge__slices') }} as slices on labels.slice_id = slices.slice_id
inner join candidates on {{ citegauge.same('slices', 'candidates', ['suite', 'level']) }}
left join {{ ref('int_citegauge__graded_verdicts') }} as verdicts
    on
        {{ citegauge.same('candidates', 'verdicts', ['suite', 'judge']) }}
        and {{ citegauge.same('labels', 'verdicts', ['run_id', 'claim_key']) }}
where slices.judge not in ('', candidates.judge)
