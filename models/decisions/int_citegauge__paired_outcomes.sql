{% set cell = 'slice_id, candidate, cell, weight, n_cell_labels' %}
{% set outcome = 'baseline_says, candidate_says, gold_says' %}

-- One row per comparison, cell and three-way outcome: how often it was seen, and its pseudo-count for the variance.
with seen as (
    select
        {{ cell }},
        {{ outcome }},
        count(*) as n
    from {{ ref('int_citegauge__paired_labels') }}
    group by {{ cell }}, {{ outcome }}
),

-- An item that the candidate has not judged yet could go either way.
possible_verdicts as (
    select
        population.suite,
        population.level,
        population.cell,
        population.judge,
        sides.says,
        sum(population.n) as n_items
    from {{ ref('int_citegauge__judged_population') }} as population
    cross join (values (0), (1)) as sides (says)
    where
        population.cell != ''
        and (population.judge_label = 'missing' or {{ citegauge.judge_says('population.judge_label') }} = sides.says)
    group by population.suite, population.level, population.cell, population.judge, sides.says
),

comparison_cells as (
    select distinct
        slice_id,
        candidate,
        cell,
        weight
    from seen
),

-- The pairs of verdicts that a cell can hold: those in its sample and, in a weighted slice, any that the candidate's
-- verdicts on the whole cell leave open. The sample may have missed just the items that the candidate breaks.
verdict_pairs as (
    select
        slice_id,
        candidate,
        cell,
        baseline_says,
        candidate_says,
        1 as mass
    from seen
    where baseline_says >= 0 and candidate_says >= 0
    union all
    select
        cells.slice_id,
        cells.candidate,
        cells.cell,
        sides.says as baseline_says,
        possible.says as candidate_says,
        least(1, possible.n_items / cells.weight) as mass
    from comparison_cells as cells
    inner join {{ ref('int_citegauge__slices') }} as slices on cells.slice_id = slices.slice_id
    inner join possible_verdicts as possible
        on
            {{ citegauge.same('slices', 'possible', ['suite', 'level']) }}
            and cells.cell = possible.cell and cells.candidate = possible.judge
    cross join (values (0), (1)) as sides (says)
),

masses as (
    select
        slice_id,
        candidate,
        cell,
        baseline_says,
        candidate_says,
        max(mass) as mass
    from verdict_pairs
    group by slice_id, candidate, cell, baseline_says, candidate_says
),

-- The baseline's own pseudo-counts already leave out what its verdicts rule out.
outcomes as (
    select
        {{ cell }},
        {{ outcome }},
        n,
        0 as n_pseudo
    from seen
    union all
    select
        masses.slice_id,
        masses.candidate,
        masses.cell,
        own.weight,
        own.n_cell_labels,
        masses.baseline_says,
        masses.candidate_says,
        {{ citegauge.gold_says('own.gold_label') }} as gold_says,
        0 as n,
        own.n_pseudo * masses.mass as n_pseudo
    from masses
    inner join {{ ref('int_citegauge__outcomes') }} as own
        on
            {{ citegauge.same('masses', 'own', ['slice_id', 'cell']) }}
            and masses.baseline_says = {{ citegauge.judge_says('own.judge_label') }}
    where own.n_pseudo > 0
)

select
    {{ cell }},
    {{ outcome }},
    cast(sum(n) as bigint) as n,
    sum(n_pseudo) as n_pseudo
from outcomes
group by {{ cell }}, {{ outcome }}
