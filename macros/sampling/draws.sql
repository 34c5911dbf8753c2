{# Spends each budget: every undrawn item has a turn in its cell, and the plan orders the turns. #}
{% macro draws_insert(judge, n, plan, seed) -%}
    {%- set cell = ['suite', 'level', 'cohort', 'stratum', 'band'] -%}
    {%- set minimum = citegauge.cell_minimum() -%}
    {%- set passed_share = citegauge.ratio('sum(n_passed) over same_cohort', 'sum(n_verified) over same_cohort') -%}
    insert into {{ source('citegauge', 'draws') }} (suite, run_id, claim_id, cohort, stratum, band, batch, plan, seed, drawn_at)
    select * from (
        with frame as (
            select frame.*, budgets.budget, budgets.batch, draws.run_id is not null as is_drawn
            from ({{ citegauge.stored_rows('frame') }}) as frame
            inner join ({{ citegauge.sampling_budgets(judge, n) }}) as budgets
                on {{ citegauge.same('frame', 'budgets', ['suite', 'level']) }} and budgets.budget > 0
            left join ({{ citegauge.stored_rows('draws') }}) as draws on {{ citegauge.same_item('frame', 'draws') }}
        ),

        cell_counts as (
            select
                {{ cell | join(', ') }},
                count(case when is_drawn then 1 end) as n_drawn,
                count(*) * {{ citegauge.bernoulli_sd('avg(expected_support)') }} as rate_spread,
                count(case when stratum = 'random' then 1 end) as n_passed,
                count(case when stratum != 'fail_open' then 1 end) as n_verified
            from frame
            group by {{ cell | join(', ') }}
        ),

        {#-
            A label moves kappa by 1 + (1 - kappa) * (1 - 2 * share), where share is that of the judge's verdict on it.
            So the rarer verdict gets more. Taking kappa as 0.5 needs no label, and suits the support rate too.
        #}
        cells as (
            select
                *,
                rate_spread * case
                    when stratum = 'fail_open' then 1
                    when stratum = 'random' then 1.5 - {{ passed_share }}
                    else 0.5 + {{ passed_share }}
                end as spread
            from cell_counts
            window same_cohort as (partition by suite, level, cohort)
        ),

        ranked as (
            select
                *,
                row_number() over (
                    partition by {{ cell | join(', ') }} order by {{ citegauge.item_hash('frame', citegauge.literal(seed)) }}
                ) as hash_rank
            from frame
            where not is_drawn
        ),

        turns as (
            select ranked.*, cells.n_drawn, cells.spread, cells.n_drawn + ranked.hash_rank as turn
            from ranked
            inner join cells on {{ citegauge.same('ranked', 'cells', cell) }}
            {#- The constant lets an engine keep only each cell's first n items, and not sort them all. #}
            where ranked.hash_rank <= {{ n }} and ranked.hash_rank <= ranked.budget
        ),

        queued as (
            select
                *,
                row_number() over (
                    partition by suite, level
                    order by
                        {#- A cell with no label makes every estimate null, so untouched cells come first. #}
                        case when n_drawn = 0 and turn <= {{ minimum }} then 0 else 1 end,
                        {%- if plan == 'neyman' %}
                            {#- Then the label that cuts the variance most, which gives Neyman's allocation in whole numbers. #}
                            least(turn, {{ minimum }} + 1),
                            case
                                when turn > {{ minimum }} then floor(1e6 * ln(spread * spread / (turn * (turn - 1))) + 0.5) else 0
                            end desc,
                        {%- endif %}
                        turn,
                        {{ citegauge.stratum_priority('stratum') }},
                        cohort,
                        band
                ) as place
            from turns
        )

        select
            suite,
            run_id,
            claim_id,
            cohort,
            stratum,
            band,
            batch,
            {{ citegauge.literal(plan) }} as plan,
            {{ citegauge.literal(seed) }} as seed,
            {{ citegauge.utc_now() }} as drawn_at
        from queued
        where place <= budget
    ) as new_draws
{%- endmacro %}
