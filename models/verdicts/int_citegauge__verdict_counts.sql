-- Every verdict, reduced to counts in one scan. No figure about the whole population reads the verdicts again.
with verdicts as (
    select
        {{ citegauge.columns_of('items', citegauge.part_key()) }},
        verdicts.judge,
        -- Until a draw has fixed an item's stratum, each judge sees it in the stratum that the judge would give it.
        coalesce(items.frame_stratum, {{ citegauge.stratum('items', 'verdicts') }}) as stratum,
        cast(coalesce(verdicts.judged_at, items.answered_at) as date) as day,
        verdicts.label,
        verdicts.recorded_label,
        verdicts.n_calls,
        verdicts.n_failed_calls,
        verdicts.cost_usd
    from {{ ref('int_citegauge__verdicts') }} as verdicts
    inner join {{ ref('int_citegauge__items') }} as items on {{ citegauge.same_item('verdicts', 'items') }}
)

select
    {{ citegauge.part_key() | join(', ') }},
    judge,
    stratum,
    day,
    label,
    recorded_label,
    count(*) as n,
    cast(sum(n_calls) as bigint) as n_calls,
    cast(sum(n_failed_calls) as bigint) as n_failed_calls,
    count(cost_usd) as n_costed,
    sum(cost_usd) as cost_usd
from verdicts
group by {{ citegauge.part_key() | join(', ') }}, judge, stratum, day, label, recorded_label
