{% set key = citegauge.part_key() + ['frame_stratum', 'likeness'] %}

-- How many items of each likeness a part holds. Millions of items are most often a few thousand of these rows.
select
    {{ key | join(', ') }},
    count(*) as n_items,
    min(run_id) as first_run_id
from {{ ref('int_citegauge__items') }}
group by {{ key | join(', ') }}
