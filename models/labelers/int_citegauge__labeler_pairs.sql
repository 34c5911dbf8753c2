-- How often two labelers gave each pair of labels to the same item, in both orders.
with votes as (
    select
        *,
        -- A model and a person can share a name.
        case when is_model then labeler || ' (model)' else labeler end as labeler_name
    from {{ ref('int_citegauge__labeler_votes') }}
    where {{ citegauge.is_decided('label') }}
),

people as (
    select
        *,
        count(case when not is_model then 1 end) over (partition by suite, run_id, claim_key) as n_people
    from votes
)

select
    one.suite,
    one.level,
    one.labeler_name as labeler,
    other.labeler_name as other_labeler,
    one.label,
    other.label as other_label,
    not one.is_model and not other.is_model as are_people,
    count(*) as n,
    -- Krippendorff's coincidences: each label of an item counts once, however many others it is paired with.
    sum({{ citegauge.ratio(1, 'one.n_people - 1') }}) as coincidences,
    sum({{ citegauge.ratio(1, 'one.n_people * (one.n_people - 1)') }}) as item_share
from people as one
inner join people as other on {{ citegauge.same_item('one', 'other') }} and one.labeler_name != other.labeler_name
group by 1, 2, 3, 4, 5, 6, 7
