-- Rows that came in by SQL have not been through the checks of `citegauge load`.
select
    gold.suite,
    gold.run_id,
    gold.claim_id,
    gold.gold_label
from {{ ref('stg_citegauge__gold') }} as gold
left join {{ ref('int_citegauge__label_meanings') }} as meanings
    on {{ citegauge.spelling_key('gold.gold_label') }} = meanings.spelling
where
    meanings.label is null
    or meanings.label not in ('supported', 'partial', 'misattributed', 'hallucinated', 'unsupported', 'unverifiable')
    or gold.run_id is null
    or lower(gold.labeler_kind) not in ('human', 'model', 'constructed')
