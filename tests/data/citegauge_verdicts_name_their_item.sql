select
    suite,
    run_id,
    judge
from {{ ref('stg_citegauge__verdicts') }}
where run_id is null or coalesce(judge, '') = ''
