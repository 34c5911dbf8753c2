-- Your models read citegauge's like any other.
select
    slice as release,
    support_rate,
    support_rate_low,
    support_rate_high
from {{ ref('citegauge', 'v_citation_support_estimate') }}
where level = 'answer' and slice_by = 'config'
