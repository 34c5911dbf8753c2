{% set kind = 'suite, judge, level, probe_kind, gold_label' %}

-- `cases probes` stores a probe's kind as its config. People who relabel a probe outvote its construction.
with probes as (
    select
        {{ citegauge.columns_of('gold', ['suite', 'run_id', 'claim_key', 'level']) }},
        gold.config as probe_kind,
        gold.human_label as gold_label
    from {{ ref('int_citegauge__gold') }} as gold
    where
        {{ citegauge.is_decided('gold.human_label') }}
        and exists (
            select 1 from {{ ref('stg_citegauge__gold') }} as labels
            where {{ citegauge.same_item('gold', 'labels') }} and labels.labeler = 'citegauge-probes'
        )
),

verdicts as (
    select {{ citegauge.columns_of('verdicts', ['suite', 'run_id', 'claim_key', 'judge', 'label']) }}, probes.level
    from probes
    inner join {{ ref('int_citegauge__verdicts') }} as verdicts on {{ citegauge.same_item('probes', 'verdicts') }}
),

-- A judge that saw any probe answers for them all, so that a kind it skipped is shown as skipped.
judges as (
    select distinct
        suite,
        level,
        judge
    from verdicts
),

outcomes as (
    select
        {{ citegauge.columns_of('probes', ['suite', 'level', 'probe_kind', 'gold_label']) }},
        judges.judge,
        coalesce(verdicts.label, 'missing') as judge_label,
        case
            when {{ citegauge.is_verified('verdicts.label') }}
                then {{ citegauge.is_supported('verdicts.label') }} = {{ citegauge.is_supported('probes.gold_label') }}
        end as is_right
    from probes
    inner join judges on probes.suite = judges.suite and probes.level = judges.level
    left join verdicts on {{ citegauge.same_item('probes', 'verdicts') }} and judges.judge = verdicts.judge
),

counts as (
    select
        {{ kind }},
        count(*) as n_probes,
        count(case when is_right then 1 end) as n_caught,
        count(case when not is_right then 1 end) as n_missed,
        count(case when judge_label = 'failed' then 1 end) as n_failed,
        count(case when judge_label = 'missing' then 1 end) as n_missing,
        count(case when judge_label = gold_label then 1 end) as n_same_label
    from outcomes
    group by {{ kind }}
)

select
    *,
    {{ citegauge.rate_columns('miss_rate', 'n_missed', '(n_caught + n_missed)') }},
    {{ citegauge.ratio('n_probes - n_caught', 'n_probes') }} as miss_rate_max,
    {{ citegauge.caveats({
        'partial_coverage': 'n_caught + n_missed < n_probes * ' ~ var('citegauge_min_coverage'),
    }) }} as caveat
from counts
