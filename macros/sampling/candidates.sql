{# The items that no draw has seen, with their stratum, in each suite and level where the judge has verdicts. #}
{% macro sampling_candidates(judge) -%}
    select
        items.suite,
        items.level,
        items.run_id,
        items.claim_key,
        coalesce(verdicts.stratum, 'fail_open') as stratum
    from {{ ref('int_citegauge__items') }} as items
    inner join ({{ citegauge.judged_levels(judge) }}) as judged on {{ citegauge.same('items', 'judged', ['suite', 'level']) }}
    left join {{ ref('int_citegauge__specimen_verdicts') }} as verdicts
        on items.likeness = verdicts.likeness and verdicts.judge = {{ citegauge.literal(judge) }}
    where not exists (select 1 from ({{ citegauge.stored_rows('frame') }}) as frame where {{ citegauge.same_item('items', 'frame') }})
{%- endmacro %}


{% macro judged_levels(judge) -%}
    select distinct suite, level from {{ ref('int_citegauge__verdict_counts') }} where judge = {{ citegauge.literal(judge) }}
{%- endmacro %}


{# The frame or the draws as stored now. The staging views may date from before these tables existed. #}
{% macro stored_rows(name) -%}
    select *, {{ citegauge.level_of('claim_key') }} as level
    from (select *, coalesce(claim_id, '') as claim_key from {{ source('citegauge', name) }}) as keyed
{%- endmacro %}


{# How many more items each suite and level may draw, and the number of that batch. #}
{% macro sampling_budgets(judge, n) -%}
    select
        judged.suite,
        judged.level,
        count(draws.run_id) as n_drawn,
        {{ n }} - count(draws.run_id) as budget,
        coalesce(max(draws.batch), 0) + 1 as batch
    from ({{ citegauge.judged_levels(judge) }}) as judged
    left join ({{ citegauge.stored_rows('draws') }}) as draws on {{ citegauge.same('judged', 'draws', ['suite', 'level']) }}
    group by judged.suite, judged.level
{%- endmacro %}


{# Every cell gets this many items, or all that it has, before any gets more. #}
{% macro cell_minimum() %}{{ return(5) }}{% endmacro %}

{# The budget that a cohort of these candidates needs. #}
{% macro opening_costs(candidates) -%}
    select suite, level, sum(n_items) as n_items, sum(least(n_items, {{ citegauge.cell_minimum() }})) as opening_cost
    from (select suite, level, count(*) as n_items from {{ candidates }} group by suite, level, stratum) as strata
    group by suite, level
{%- endmacro %}
