-- One row per spelling of a label that is understood. A user's own spelling comes before a built-in one.
with spellings as (
    select
        {{ citegauge.spelling_key('alias') }} as spelling,
        label,
        true as is_own
    from {{ ref('stg_citegauge__label_aliases') }}
    union all
    select
        {{ citegauge.spelling_key('spelling') }} as spelling,
        label,
        false as is_own
    from {{ ref('citegauge_label_spellings') }}
)

select
    spelling,
    coalesce(min(case when is_own then label end), min(label)) as label
from spellings
group by spelling
