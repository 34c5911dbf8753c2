{% set cell = ['suite', 'level', 'cell'] %}

-- One row per labelled item: the label that counts and, if chance chose the item, its weight.
with cells as (
    select
        {{ cell | join(', ') }},
        sum(n_items) as n_items,
        max(first_loaded_at) as last_loaded_at
    from {{ ref('int_citegauge__population') }}
    group by {{ cell | join(', ') }}
),

-- The var sets aside the batches that something was tuned on. The rest of a cell's draws are still a random sample.
draws as (
    select
        *,
        {{ citegauge.level_of('claim_key') }} as level,
        batch >= {{ var('citegauge_from_batch') }} as is_counted
    from {{ ref('stg_citegauge__draws') }}
),

cells_awaiting_people as (
    select distinct {{ citegauge.columns_of('draws', cell) }}
    from draws
    left join {{ ref('int_citegauge__gold') }} as gold on {{ citegauge.same_item('draws', 'gold') }}
    where draws.is_counted and gold.human_label is null
),

labels as (
    select
        gold.*,
        population.cell,
        cells.n_items as n_cell_items,
        awaiting.cell is not null as awaits_people,
        coalesce(
            draws.is_counted,
            population.cell != ''
            and gold.sampled_until >= cells.last_loaded_at
            and {{ var('citegauge_from_batch') }} = 1,
            false
        ) as is_drawn
    from {{ ref('int_citegauge__gold') }} as gold
    inner join {{ ref('int_citegauge__population') }} as population
        on {{ citegauge.same('gold', 'population', citegauge.part_key()) }}
    inner join cells on {{ citegauge.same('population', 'cells', cell) }}
    left join draws on {{ citegauge.same_item('gold', 'draws') }}
    left join cells_awaiting_people as awaiting on {{ citegauge.same('population', 'awaiting', cell) }}
    where coalesce(draws.is_counted, {{ var('citegauge_from_batch') }} = 1)
),

-- People's labels replace a model's a whole cell at a time. Rechecking only the doubtful ones would flatter the judge.
chosen as (
    select
        *,
        count(*) over same_cell as n_cell_labels,
        model_label is not null and (
            (is_drawn and awaits_people) or count(human_label) over same_cell < count(*) over same_cell
        ) as is_model_labeled
    from labels
    window same_cell as (partition by {{ cell | join(', ') }}, is_drawn)
)

select
    suite,
    run_id,
    claim_key,
    level,
    config,
    is_low_confidence,
    cell,
    frame_stratum,
    likeness,
    case when is_model_labeled then model_label else human_label end as gold_label,
    is_model_labeled,
    is_drawn,
    n_cell_labels,
    case when is_drawn then {{ citegauge.ratio('n_cell_items', 'n_cell_labels') }} end as weight
from chosen
