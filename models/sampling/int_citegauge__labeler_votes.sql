{% set labeler_key = 'suite, run_id, claim_key, labeler, is_model' %}

-- One row per item and labeler: that labeler's newest label.
with labels as (
    select
        gold.suite,
        gold.run_id,
        gold.claim_key,
        coalesce(gold.labeler, 'unnamed') as labeler,
        coalesce(lower(gold.labeler_kind) = 'model', false) as is_model,
        meanings.label,
        gold.labeled_at,
        gold.random_sample,
        gold.loaded_at,
        gold.load_row
    from {{ ref('stg_citegauge__gold') }} as gold
    -- A data test refuses an unknown label. If it is skipped, that still must not read as "not supported".
    inner join {{ ref('int_citegauge__label_meanings') }} as meanings
        on {{ citegauge.spelling_key('gold.gold_label') }} = meanings.spelling
),

histories as (
    select
        *,
        count(labeled_at) over same_labeler = count(*) over same_labeler as all_are_dated,
        min(
            case when random_sample then coalesce(loaded_at, {{ citegauge.earliest_time() }}) end
        ) over same_labeler as declared_at
    from labels
    window same_labeler as (partition by {{ labeler_key }})
),

ranked as (
    select
        *,
        row_number() over (
            partition by {{ labeler_key }}
            order by {{ citegauge.newest_first('labeled_at', 'all_are_dated') }}, label desc
        ) as place
    from histories
)

select
    {{ labeler_key }},
    {{ citegauge.level_of('claim_key') }} as level,
    label,
    declared_at
from ranked
where place = 1
