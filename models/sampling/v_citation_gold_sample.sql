select
    draws.suite,
    draws.run_id,
    draws.claim_id,
    {{ citegauge.level_of('draws.claim_key') }} as level,
    draws.cohort,
    draws.stratum,
    draws.band,
    draws.batch,
    labeled.weight,
    nullif(labeled.gold_label, 'disputed') as gold_label,
    case
        when labeled.gold_label is null then 'unlabeled'
        when labeled.gold_label = 'disputed' then 'disputed'
        when labeled.is_model_labeled then 'model_labeled'
        else 'labeled'
    end as status,
    -- Mixes the strata, so that an item's place on the sheet gives no verdict away.
    row_number() over (
        order by {{ citegauge.item_hash('draws', "'sheet'") }}
    ) as sheet_order
from {{ ref('stg_citegauge__draws') }} as draws
left join {{ ref('int_citegauge__labeled_items') }} as labeled on {{ citegauge.same_item('draws', 'labeled') }}
