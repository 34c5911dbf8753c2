select
    claims.suite,
    claims.run_id,
    claims.claim_key as claim_id,
    claims.position,
    claims.text,
    claims.plain_text,
    claims.source_ids,
    claims.is_loaded,
    checks.prefilter,
    checks.prefilter_reason,
    {{ citegauge.ratio('checks.n_terms_found', 'checks.n_terms') }} as lexical_overlap,
    timing.time_sensitivity
from {{ ref('int_citegauge__claims') }} as claims
left join {{ ref('int_citegauge__claim_checks') }} as checks on {{ citegauge.same_item('claims', 'checks') }}
left join {{ ref('int_citegauge__time_sensitivity') }} as timing on {{ citegauge.same_item('claims', 'timing') }}
