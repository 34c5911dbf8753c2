{% set key = citegauge.part_key() + ['judge', 'stratum', 'day', 'label', 'recorded_label'] %}
{% set grain = citegauge.columns_of('verdicts', key) %}

-- Every verdict, reduced to counts. No figure about the whole population reads the verdicts again.
with costs as (
    -- Costs differ from call to call, so they are no part of a likeness.
    select
        items.likeness,
        verdicts.judge,
        count(*) as n_costed,
        sum(verdicts.cost_usd) as cost_usd
    from {{ ref('int_citegauge__verdicts') }} as verdicts
    inner join {{ ref('int_citegauge__items') }} as items on {{ citegauge.same_item('verdicts', 'items') }}
    where verdicts.cost_usd is not null
    group by items.likeness, verdicts.judge
)

select
    {{ grain }},
    cast(sum(verdicts.n_items) as bigint) as n,
    cast(sum(verdicts.n_items * verdicts.n_calls) as bigint) as n_calls,
    cast(sum(verdicts.n_items * verdicts.n_failed_calls) as bigint) as n_failed_calls,
    cast(coalesce(sum(costs.n_costed), 0) as bigint) as n_costed,
    sum(costs.cost_usd) as cost_usd
from {{ ref('int_citegauge__lookalike_verdicts') }} as verdicts
left join costs on {{ citegauge.same('verdicts', 'costs', ['likeness', 'judge']) }}
group by {{ grain }}
