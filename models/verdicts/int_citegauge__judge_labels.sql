-- One row per suite, judge and label as written ('' for none), so that each of millions of calls needs one lookup.
with written as (
    select distinct
        suite,
        judge,
        coalesce(label, '') as written
    from {{ ref('stg_citegauge__verdicts') }}
)

select
    written.suite,
    written.judge,
    written.written,
    case when trim(written.written) != '' then coalesce(meanings.label, 'unknown') end as label,
    coalesce(judges.threshold, {{ var('citegauge_default_threshold') }}) as threshold,
    {{ citegauge.text_hash('written.judge') }} as judge_hash,
    -- Past 30 judges some share a bit, which only sends more calls to the exact search for repeats.
    cast(power(2, dense_rank() over (partition by written.suite order by written.judge) % 30) as int) as judge_bit
from written
left join {{ ref('int_citegauge__label_meanings') }} as meanings
    on {{ citegauge.spelling_key('written.written') }} = meanings.spelling
left join {{ ref('stg_citegauge__judges') }} as judges on written.judge = judges.judge
