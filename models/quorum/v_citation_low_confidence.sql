select
    firsts.suite,
    firsts.level,
    firsts.run_id,
    nullif(firsts.claim_key, '') as claim_id,
    firsts.doubt as reason,
    firsts.label as first_label,
    quorums.label as quorum_label,
    quorums.n_for,
    quorums.n_against
from {{ ref('int_citegauge__first_verdicts') }} as firsts
inner join {{ ref('int_citegauge__quorums') }} as quorums on {{ citegauge.same_item('firsts', 'quorums') }}
where firsts.doubt is not null and quorums.ends_cascade
