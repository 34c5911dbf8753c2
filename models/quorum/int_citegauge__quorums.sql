{% set poll = 'suite, run_id, claim_key, stage' %}
{% set labels = citegauge.labels_in_tie_order() %}

-- One row per item and stage: the vote among the judges up to that stage. With no quorum, `label` is 'failed'.
-- `is_complete` says that every judge of the stage has been called, and `is_open` that no stage so far had a quorum.
with stages as (
    select
        stage,
        count(*) as n_stage_judges,
        max(stage) over () as last_stage
    from ({{ citegauge.panel_judges() }}) as panel
    group by stage
),

-- Only the cascade needs a vote before the last stage, and it does not ask the first tier to settle its own doubts.
polled_calls as (
    select
        {{ citegauge.columns_of('calls', ['suite', 'run_id', 'claim_key', 'family', 'label']) }},
        {{ citegauge.columns_of('calls', ['n_calls', 'n_failed_calls', 'cost_usd', 'judged_at']) }},
        stages.stage,
        stages.last_stage,
        stages.n_stage_judges,
        case when calls.stage = stages.stage then 1 end as stage_call,
        case when calls.family is not null then {{ citegauge.judge_says('calls.label') }} end as says
    from {{ ref('int_citegauge__panel_calls') }} as calls
    inner join stages on calls.stage <= stages.stage
    left join {{ ref('int_citegauge__first_verdicts') }} as firsts on {{ citegauge.same_item('calls', 'firsts') }}
    where stages.stage = stages.last_stage or (stages.stage > 1 and firsts.doubt is not null)
),

-- A family votes as most of its verified judges do. If they are evenly split, it casts no vote.
families as (
    select
        {{ poll }},
        last_stage,
        n_stage_judges,
        family,
        count(stage_call) as n_stage_calls,
        sum(case says when 1 then 1 when 0 then -1 else 0 end) as lean,
        {% for label in labels %}
            bool_or(label = '{{ label }}') as has_{{ label }},
        {% endfor %}
        {{ citegauge.summed_calls() }}
    from polled_calls
    group by {{ poll }}, last_stage, n_stage_judges, family
),

tallies as (
    select
        {{ poll }},
        last_stage,
        sum(n_stage_calls) = max(n_stage_judges) as is_complete,
        count(family) as n_families_called,
        count(case when lean > 0 then 1 end) as n_for,
        count(case when lean < 0 then 1 end) as n_against,
        {% for label in labels %}
            count(case
                when has_{{ label }} and lean != 0 and (lean > 0) = {{ citegauge.is_supported("'" ~ label ~ "'") }}
                    then 1
            end) as n_{{ label }},
        {% endfor %}
        {{ citegauge.summed_calls() }}
    from families
    group by {{ poll }}, last_stage
),

-- The side is decided first, so that "supported" cannot win because those against it chose different labels.
winning_sides as (
    select
        *,
        {% for label in labels %}
            case
                when {{ citegauge.is_supported("'" ~ label ~ "'") }} = (n_for > n_against) then n_{{ label }} else 0
            end as {{ label }}_votes,
        {% endfor %}
        n_for + n_against >= 2 and n_for != n_against as has_quorum
    from tallies
)

select
    {{ poll }},
    stage = last_stage as is_last_stage,
    is_complete,
    n_families_called,
    n_for,
    n_against,
    case
        when not has_quorum then 'failed'
        {% for label in labels %}
            when {{ label }}_votes = greatest({{ labels | join('_votes, ') }}_votes)
                then '{{ label }}'
        {% endfor %}
    end as label,
    -- The cascade stops at the first stage that has a quorum.
    stage = coalesce(min(case when has_quorum then stage end) over same_item, last_stage) as ends_cascade,
    coalesce(stage < min(case when has_quorum then stage end) over same_item, true) as is_open,
    n_calls,
    n_failed_calls,
    cost_usd,
    judged_at
from winning_sides
window same_item as (partition by suite, run_id, claim_key)
