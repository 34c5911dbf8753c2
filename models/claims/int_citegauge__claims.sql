{% set natural_order = ['length(source_id)', citegauge.bytewise('source_id')] %}

-- One row per claim, loaded or split, with the sources that it cites. `source_ids` is empty, never null, for none.
with cited as (
    select
        suite,
        run_id,
        claim_key,
        {{ citegauge.collect('source_id', natural_order) }} as source_ids
    from {{ ref('int_citegauge__citations') }}
    group by suite, run_id, claim_key
)

select
    claims.suite,
    claims.run_id,
    claims.claim_key,
    claims.position,
    claims.text,
    {{ citegauge.without_citations('claims.text', 'claims.is_plain') }} as plain_text,
    coalesce(cited.source_ids, {{ citegauge.empty_array() }}) as source_ids,
    claims.fact_id,
    claims.time_sensitivity,
    claims.is_loaded,
    claims.loaded_at
from {{ ref('int_citegauge__claim_texts') }} as claims
left join cited on {{ citegauge.same_item('claims', 'cited') }}
where claims.claim_key != ''
