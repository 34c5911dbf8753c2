with stored as (
    {{ citegauge.source_rows('frame') }}
)

select
    *,
    coalesce(claim_id, '') as claim_key,
    {{ citegauge.cell_name() }} as cell
from stored
