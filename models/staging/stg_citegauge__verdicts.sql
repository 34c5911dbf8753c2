with stored as (
    {{ citegauge.source_rows('verdicts') }}
)

select
    *,
    coalesce(claim_id, '') as claim_key
from stored
