{#
    Shares one pseudo-count among the rows of a partition, by their mass. A mass is the labels seen or expected,
    so an outcome that the sample could hardly have met gets less than the whole.
#}
{% macro pseudo_count(mass, partition) -%}
    {{ var('citegauge_pseudo_count') }} * {{ mass }} / greatest(1, sum({{ mass }}) over (partition by {{ partition }}))
{%- endmacro %}


{#
    Each estimate's `standard_error` for traffic like the suite's, and the `variance` to build its interval on, which
    also allows for the noise in that standard error. docs/methods.md derives both.

    group       the columns that name a set of labels
    metric      the columns that name an estimate within it
    outcome     the columns that an item's influence depends on
    outcomes    group, outcome, cell, weight, n_cell_labels, n, n_pseudo
    influences  group, metric, outcome, influence; an outcome with no row has none
    labels      group, outcome, run_id, claim_key, weight: one row per label
#}
{% macro design_variance(group, metric, outcome, outcomes, influences, labels) -%}
    {%- set estimate = group + metric -%}
    with padded_outcomes as (
        select *, n_cell_labels + sum(n_pseudo) over (partition by {{ group | join(', ') }}, cell) as n_padded
        from {{ outcomes }}
    ),

    cell_sums as (
        select
            {{ citegauge.columns_of('influences', estimate) }},
            max(outcomes.weight) as weight,
            max(outcomes.n_cell_labels) as n_labels,
            max(outcomes.n_padded) as n_padded,
            sum(outcomes.n * influences.influence) as seen_sum,
            sum((outcomes.n + outcomes.n_pseudo) * influences.influence) as padded_sum,
            sum((outcomes.n + outcomes.n_pseudo) * influences.influence * influences.influence) as padded_squares
        from padded_outcomes as outcomes
        inner join {{ influences }} as influences on {{ citegauge.same('outcomes', 'influences', group + outcome) }}
        group by {{ citegauge.columns_of('influences', estimate) }}, outcomes.cell
    ),

    {#- Sampling within a cell, and the luck of how large the cell is. #}
    cell_variances as (
        select
            *,
            greatest(weight * weight * n_labels * (padded_squares - padded_sum * padded_sum / n_padded), 0)
            / greatest(n_padded - 1, 1) as within_cell,
            weight * seen_sum * seen_sum / n_labels as between_cells
        from cell_sums
    ),

    independent as (
        select
            {{ estimate | join(', ') }},
            sum(within_cell + between_cells) as variance,
            {#- Satterthwaite's degrees of freedom. #}
            power(sum(within_cell + between_cells), 2)
            / nullif(sum(within_cell * within_cell / greatest(n_padded - 1, 1)), 0) as degrees
        from cell_variances
        group by {{ estimate | join(', ') }}
    ),

    answers as (
        select
            {{ (group + outcome) | join(', ') }},
            run_id,
            sum(weight) as weight,
            sum(weight * weight) as squared_weight
        from {{ labels }}
        where claim_key != ''
        group by {{ (group + outcome) | join(', ') }}, run_id
    ),

    {#- The weight of all pairs of different claims in one answer, by the two claims' outcomes. #}
    pairs as (
        select
            {{ citegauge.columns_of('one', group + outcome) }},
            {% for column in outcome %}other.{{ column }} as other_{{ column }}, {% endfor %}
            sum(
                one.weight * other.weight
                - case when {{ citegauge.same('one', 'other', outcome) }} then one.squared_weight else 0 end
            ) as weight
        from answers as one
        inner join answers as other on {{ citegauge.same('one', 'other', group + ['run_id']) }}
        group by {{ citegauge.columns_of('one', group + outcome) }}, {{ citegauge.columns_of('other', outcome) }}
    ),

    shared as (
        select
            {{ citegauge.columns_of('one', estimate) }},
            sum(pairs.weight * one.influence * other.influence) as covariance
        from pairs
        inner join {{ influences }} as one on {{ citegauge.same('pairs', 'one', group + outcome) }}
        inner join {{ influences }} as other
            on {{ citegauge.same('one', 'other', estimate) }}
                {%- for column in outcome %} and pairs.other_{{ column }} = other.{{ column }}{% endfor %}
        group by {{ citegauge.columns_of('one', estimate) }}
    ),

    answer_counts as (
        select {{ group | join(', ') }}, count(distinct run_id) as n_answers from answers group by {{ group | join(', ') }}
    ),

    totals as (
        select
            {{ citegauge.columns_of('independent', estimate) }},
            {#- Claims of one answer may only widen an interval: a negative covariance is most often noise. #}
            independent.variance + greatest(coalesce(shared.covariance, 0), 0) as variance,
            greatest(least(independent.degrees, answer_counts.n_answers - 1), 1) as degrees
        from independent
        left join shared on {{ citegauge.same('independent', 'shared', estimate) }}
        left join answer_counts on {{ citegauge.same('independent', 'answer_counts', group) }}
    )

    select
        {{ estimate | join(', ') }},
        sqrt(totals.variance) as standard_error,
        totals.variance * power({{ citegauge.student_factor('degrees') }}, 2) as variance
    from totals
{%- endmacro %}
