-- One row per distinct spelling in the verdicts or the gold, so that millions of rows need only a lookup.
with written as (
    select distinct label as written from {{ ref('stg_citegauge__verdicts') }}
    where trim(label) != ''
    union distinct
    select distinct gold_label from {{ ref('stg_citegauge__gold') }}
),

own_spellings as (
    select
        {{ citegauge.spelling_key('alias') }} as spelling,
        min(label) as label
    from {{ ref('stg_citegauge__label_aliases') }}
    group by 1
),

known_spellings as (
    select distinct
        {{ citegauge.spelling_key('spelling') }} as spelling,
        label
    from {{ ref('citegauge_label_spellings') }}
)

select
    written.written,
    coalesce(own_spellings.label, known_spellings.label, 'unknown') as label
from written
left join own_spellings on {{ citegauge.spelling_key('written.written') }} = own_spellings.spelling
left join known_spellings on {{ citegauge.spelling_key('written.written') }} = known_spellings.spelling
