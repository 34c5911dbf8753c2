{{ config(materialized='citegauge_view') }}

-- The judges `<judge>+claimwise`: an answer gets the label of its worst claim.
with labelled as (
    select
        *,
        case
            {%- for label in ['hallucinated', 'misattributed', 'unsupported', 'unverifiable'] %}
                when n_{{ label }} > 0 then '{{ label }}'
            {%- endfor %}
            -- An open claim leaves the answer open, unless another claim has already decided against it.
            when n_failed > 0 and n_entailed + n_failed = n_claims then 'failed'
            when n_partial > 0 then 'partial'
            else 'supported'
        end as label
    from {{ ref('int_citegauge__entailment') }}
    where level = 'claim'
)

select
    suite,
    run_id,
    '' as claim_key,
    judge || '+claimwise' as judge,
    {{ citegauge.as_text('null') }} as config,
    label,
    nullif(label, 'failed') as recorded_label,
    lowest_score as score,
    {{ citegauge.as_double('null') }} as confidence,
    {{ citegauge.as_text('n_entailed') }} || ' of ' || {{ citegauge.as_text('n_claims') }}
    || ' claims supported' as rationale,
    n_calls,
    n_failed_calls,
    cost_usd,
    judged_at,
    loaded_at,
    false as is_loaded
from labelled
