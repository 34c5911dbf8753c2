{% set item_hash = citegauge.fast_hash(['run_id', 'claim_key']) %}

-- One item of each likeness, and how many it stands for. Millions of items are most often a few thousand of these.
with likenesses as (
    select
        likeness as shared_likeness,
        count(*) as n_items,
        min({{ item_hash }}) as first_hash
    from {{ ref('int_citegauge__items') }}
    group by likeness
)

select
    items.*,
    likenesses.n_items
from {{ ref('int_citegauge__items') }} as items
inner join likenesses on items.likeness = likenesses.shared_likeness and {{ item_hash }} = likenesses.first_hash
