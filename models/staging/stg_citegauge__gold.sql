with stored as (
    {{ citegauge.source_rows('gold') }}
)

select
    *,
    coalesce(claim_id, '') as claim_key
from stored
-- A blank is an item that nobody has labelled yet.
where trim(gold_label) != ''
