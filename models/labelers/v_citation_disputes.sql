select
    votes.suite,
    votes.run_id,
    nullif(votes.claim_key, '') as claim_id,
    votes.level,
    votes.labeler,
    votes.label
from {{ ref('int_citegauge__labeler_votes') }} as votes
inner join {{ ref('int_citegauge__labeled_items') }} as labeled
    on {{ citegauge.same_item('votes', 'labeled') }} and votes.is_model = labeled.is_model_labeled
where labeled.gold_label = 'disputed'
