with stored as (
    {{ citegauge.source_rows('draws') }}
)

select
    *,
    coalesce(claim_id, '') as claim_key,
    {{ citegauge.cell_name() }} as cell
from stored
