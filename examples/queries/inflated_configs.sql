-- Where do failed calls flatter the support rate most?
select
    suite,
    judge,
    slice as config,
    failure_rate,
    naive_support_rate,
    verified_support_rate
from v_citation_verdict_quality
where slice_by = 'config' and n_failed_open > 0
-- A null inflation is the worst case: no call was verified.
order by inflation desc nulls first
