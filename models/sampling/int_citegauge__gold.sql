{% set item = 'suite, run_id, claim_key' %}

-- One row per labelled item: what people say, what models say, and where the item stands in the population.
with tallies as (
    select
        {{ item }},
        is_model,
        label,
        count(*) as n_votes,
        min(declared_at) as declared_at
    from {{ ref('int_citegauge__labeler_votes') }}
    group by {{ item }}, is_model, label
),

standings as (
    select
        *,
        max(n_votes) over (partition by {{ item }}, is_model) as n_most_votes,
        sum(n_votes) over (partition by {{ item }}, is_model) as n_all_votes,
        sum(n_votes) over (partition by {{ item }}, is_model, {{ citegauge.is_supported('label') }}) as n_side_votes
    from tallies
),

majorities as (
    select
        {{ item }},
        is_model,
        -- "Supported" must not win merely because those against it chose different labels.
        case
            when count(case when n_votes = n_most_votes then 1 end) = 1
                then max(case when n_votes = n_most_votes and 2 * n_side_votes > n_all_votes then label end)
        end as label,
        min(declared_at) as declared_at
    from standings
    group by {{ item }}, is_model
),

labels as (
    select
        {{ item }},
        max(case when not is_model then coalesce(label, 'disputed') end) as human_label,
        max(case when is_model then coalesce(label, 'disputed') end) as model_label,
        min(declared_at) as declared_at
    from majorities
    group by {{ item }}
),

placed as (
    select
        labels.*,
        {{ citegauge.level_of('labels.claim_key') }} as level,
        coalesce(items.config, 'default') as config,
        coalesce(items.is_low_confidence, false) as is_low_confidence,
        coalesce(items.frame_cell, '') as frame_cell,
        items.frame_stratum,
        coalesce(items.first_loaded_at, {{ citegauge.earliest_time() }}) as first_loaded_at,
        items.likeness,
        items.run_id is null as is_only_in_gold
    from labels
    left join {{ ref('int_citegauge__items') }} as items on {{ citegauge.same_item('labels', 'items') }}
)

select
    *,
    -- A declared random sample speaks for the loads that it reaches, and for none that came later.
    case
        when declared_at is not null then max(first_loaded_at) over (partition by suite, level, declared_at)
    end as sampled_until
from placed
