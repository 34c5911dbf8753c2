{# Freezes the unseen items into a new cohort, wherever the budget can serve all of its cells. #}
{% macro frame_insert(judge, n, plan) -%}
    {%- set group = ['suite', 'level'] -%}
    {%- set labels_per_band, most_bands = 12, 8 -%}
    insert into {{ source('citegauge', 'frame') }} (suite, run_id, claim_id, cohort, stratum, band, expected_support, judge)
    select * from (
        with candidates as (
            select candidates.*, coalesce(expected.thousandths, 500) as thousandths
            from ({{ citegauge.sampling_candidates(judge) }}) as candidates
            left join ({{ citegauge.expected_support(judge) }}) as expected on {{ citegauge.same_item('candidates', 'expected') }}
        ),

        cohorts as (
            select suite, level, max(cohort) as last_cohort, count(*) as n_items
            from ({{ citegauge.stored_rows('frame') }}) as frame
            group by suite, level
        ),

        {#- The first cohort always opens: a small first draw can be topped up, and spoils no earlier estimate. #}
        openings as (
            select
                costs.suite,
                costs.level,
                coalesce(cohorts.last_cohort, 0) + 1 as cohort,
                least(
                    budgets.budget - costs.opening_cost,
                    {{ n }} * {{ citegauge.ratio('costs.n_items', 'costs.n_items + coalesce(cohorts.n_items, 0)') }}
                ) as spare_labels
            from ({{ citegauge.opening_costs('candidates') }}) as costs
            inner join ({{ citegauge.sampling_budgets(judge, n) }}) as budgets on {{ citegauge.same('costs', 'budgets', group) }}
            left join cohorts on {{ citegauge.same('costs', 'cohorts', group) }}
            where budgets.budget >= costs.opening_cost or cohorts.last_cohort is null
        ),

        masses as (
            select suite, level, stratum, thousandths, count(*) * {{ citegauge.bernoulli_sd('thousandths / 1000.0') }} as mass
            from candidates
            group by suite, level, stratum, thousandths
        ),

        positions as (
            select
                *,
                (sum(mass) over (partition by suite, level, stratum order by thousandths) - mass / 2)
                / sum(mass) over (partition by suite, level, stratum) as position_in_stratum,
                sum(mass) over (partition by suite, level, stratum) / sum(mass) over (partition by suite, level) as stratum_share
            from masses
        ),

        {#- Bands of equal uncertainty, as many as the stratum's share of the labels can fill. #}
        bands as (
            select
                positions.*,
                openings.cohort,
                {%- if plan == 'neyman' %}
                    1 + floor(1e-9 + positions.position_in_stratum * {{ citegauge.clamp(
                        'floor(1e-9 + openings.spare_labels * positions.stratum_share / ' ~ labels_per_band ~ ')', 1, most_bands
                    ) }})
                {%- else %}
                    0
                {%- endif %} as band
            from positions
            inner join openings on {{ citegauge.same('positions', 'openings', group) }}
        )

        select
            candidates.suite,
            candidates.run_id,
            nullif(candidates.claim_key, '') as claim_id,
            bands.cohort,
            candidates.stratum,
            cast(bands.band as bigint) as band,
            {{ citegauge.ratio('candidates.thousandths', 1000) }} as expected_support,
            {{ citegauge.literal(judge) }} as judge
        from candidates
        inner join bands on {{ citegauge.same('candidates', 'bands', group + ['stratum', 'thousandths']) }}
    ) as new_items
{%- endmacro %}
