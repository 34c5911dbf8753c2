-- One row per item and judge that has a family or a tier, with any reason to doubt the verdict. Else empty.
with panel as (
    {{ citegauge.panel_judges() }}
),

calls as (
    select
        {{ citegauge.columns_of('verdicts', ['suite', 'run_id', 'claim_key', 'judge']) }},
        {{ citegauge.columns_of('verdicts', ['label', 'score', 'confidence']) }},
        {{ citegauge.columns_of('verdicts', ['n_calls', 'n_failed_calls', 'cost_usd', 'judged_at']) }},
        {{ citegauge.level_of('verdicts.claim_key') }} as level,
        panel.family,
        panel.tier,
        panel.stage,
        coalesce(panel.threshold, {{ var('citegauge_default_threshold') }}) as threshold,
        case when panel.stage = 1 and panel.tier is not null then verdicts.rationale end as rationale
    from {{ ref('int_citegauge__loaded_verdicts') }} as verdicts
    inner join panel on verdicts.judge = panel.judge
    where verdicts.without_source_id = ''
),

habits as (
    select
        suite,
        level,
        judge,
        greatest(max(score), 1) - least(min(score), 0) as score_span,
        -- A confidence of 1 is certainty or next to none, according to the scale that the judge mostly uses.
        2 * count(case when confidence > 1 then 1 end) > count(case when confidence > 0 then 1 end) as uses_percent,
        avg(cost_usd) as mean_cost_usd,
        -- A total that left out one judge's price would make the panel look cheap.
        min(count(cost_usd)) over (partition by suite, level) > 0 as is_priced
    from calls
    group by suite, level, judge
)

select
    {{ citegauge.columns_of('calls', ['suite', 'run_id', 'claim_key', 'level', 'judge', 'family', 'tier', 'stage']) }},
    {{ citegauge.columns_of('calls', ['label', 'rationale', 'n_calls', 'n_failed_calls', 'judged_at']) }},
    case when habits.is_priced then coalesce(calls.cost_usd, habits.mean_cost_usd) end as cost_usd,
    case
        when calls.label = 'failed' then 'call_failed'
        -- The small term keeps 0.4 and 0.6 equally far from 0.5.
        when abs(calls.score - calls.threshold) / habits.score_span < {{ var('citegauge_score_margin') }} - 1e-9
            then 'near_threshold'
        when
            calls.confidence / case when calls.confidence > 1 or habits.uses_percent then 100 else 1 end
            < {{ var('citegauge_min_confidence') }} - 1e-9
            then 'low_confidence'
    end as doubt
from calls
inner join habits on {{ citegauge.same('calls', 'habits', ['suite', 'level', 'judge']) }}
