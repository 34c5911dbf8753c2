{% set part = citegauge.part_key() %}
{% set grain -%}
    {{ citegauge.columns_of('lookalikes', part) }},
    {{ citegauge.columns_of('verdicts', ['judge', 'stratum', 'day', 'label', 'recorded_label']) }}
{%- endset %}

-- Every verdict, reduced to counts. No figure about the whole population reads the verdicts again.
with costs as (
    -- Costs differ from call to call, so they are no part of a likeness.
    select
        {{ citegauge.columns_of('items', part + ['likeness']) }},
        verdicts.judge,
        count(*) as n_costed,
        sum(verdicts.cost_usd) as cost_usd
    from {{ ref('int_citegauge__verdicts') }} as verdicts
    inner join {{ ref('int_citegauge__items') }} as items on {{ citegauge.same_item('verdicts', 'items') }}
    where verdicts.cost_usd is not null
    group by {{ citegauge.columns_of('items', part + ['likeness']) }}, verdicts.judge
)

select
    {{ grain }},
    cast(sum(lookalikes.n_items) as bigint) as n,
    cast(sum(lookalikes.n_items * verdicts.n_calls) as bigint) as n_calls,
    cast(sum(lookalikes.n_items * verdicts.n_failed_calls) as bigint) as n_failed_calls,
    cast(coalesce(sum(costs.n_costed), 0) as bigint) as n_costed,
    sum(costs.cost_usd) as cost_usd
from {{ ref('int_citegauge__lookalikes') }} as lookalikes
inner join {{ ref('int_citegauge__specimen_verdicts') }} as verdicts on lookalikes.likeness = verdicts.likeness
left join costs on {{ citegauge.same('lookalikes', 'costs', part + ['likeness']) }} and verdicts.judge = costs.judge
group by {{ grain }}
