{#
    The judges that vote or have a tier. `stage` numbers the tiers from 1 without gaps, and puts the voters with no tier
    last. Where no judge has a tier, all share stage 1 and there is no cascade.
#}
{% macro panel_judges() -%}
    select
        judge,
        nullif(lower(trim(family)), '') as family,
        tier,
        threshold,
        dense_rank() over (order by tier nulls last) as stage
    from {{ ref('stg_citegauge__judges') }}
    where (trim(family) != '' or tier is not null) and not {{ citegauge.is_built_in('judge') }}
{%- endmacro %}


{# The labels, from the one that a tie within a side goes to. Neither choice is the stronger claim. #}
{% macro labels_in_tie_order() %}
    {{ return(['partial', 'supported', 'unsupported', 'unverifiable', 'misattributed', 'hallucinated']) }}
{% endmacro %}


{# Sums what the calls behind a built-in verdict took. #}
{% macro summed_calls() -%}
    cast(sum(n_calls) as bigint) as n_calls,
    cast(sum(n_failed_calls) as bigint) as n_failed_calls,
    sum(cost_usd) as cost_usd,
    max(judged_at) as judged_at
{%- endmacro %}


{# The items that the prefilter does not pass. Its score is 0 for a certain reject and 0.5 for a suspicion. #}
{% macro prefilter_flags() -%}
    select suite, run_id, claim_key, label, rationale, score = 0 as is_rejected
    from {{ ref('int_citegauge__check_verdicts') }}
    where judge = 'prefilter' and score < 1
{%- endmacro %}
