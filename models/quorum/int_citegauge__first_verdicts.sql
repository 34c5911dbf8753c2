{% set item = 'suite, run_id, claim_key' %}
{% set says = citegauge.judge_says('label') %}

-- One row per item that the first tier was called on. `doubt` is why the item is low-confidence, or null.
with first_calls as (
    select
        *,
        row_number() over (partition by {{ item }} order by {{ citegauge.bytewise('judge') }}) as place
    from {{ ref('int_citegauge__panel_calls') }}
    where stage = 1 and tier is not null
),

verdicts as (
    select
        {{ item }},
        level,
        max(case when place = 1 then label end) as label,
        max(case when place = 1 then rationale end) as rationale,
        max({{ says }}) = 1 as any_says_supported,
        coalesce(min(doubt), case when min({{ says }}) != max({{ says }}) then 'judges_disagree' end) as doubt,
        {{ citegauge.summed_calls() }}
    from first_calls
    group by {{ item }}, level
),

flags as (
    {{ citegauge.prefilter_flags() }}
)

select
    {{ citegauge.columns_of('verdicts', ['suite', 'run_id', 'claim_key', 'level', 'label', 'rationale']) }},
    {{ citegauge.columns_of('verdicts', ['n_calls', 'n_failed_calls', 'cost_usd', 'judged_at']) }},
    coalesce(flags.is_rejected, false) as is_rejected,
    -- A pass proves nothing, so a judge that says no to one does not contradict the prefilter.
    coalesce(
        verdicts.doubt,
        case when verdicts.any_says_supported and flags.run_id is not null then 'prefilter_disagrees' end
    ) as doubt
from verdicts
left join flags on {{ citegauge.same_item('verdicts', 'flags') }}
