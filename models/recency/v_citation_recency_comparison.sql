with pairs as (
    select
        baseline.suite,
        baseline.config as baseline,
        candidate.config as candidate,
        {%- for rate in ['current_rate', 'current_answer_rate', 'illusion_rate'] %}
            {{ citegauge.rate_difference_columns(rate, 'baseline', 'candidate') }},
        {%- endfor %}
        candidate.year_mention_rate - baseline.year_mention_rate as year_mention_rate_delta
    from {{ ref('v_citation_recency_summary') }} as baseline
    inner join {{ ref('v_citation_recency_summary') }} as candidate
        on baseline.suite = candidate.suite and baseline.config != candidate.config
)

select
    *,
    -- Hiding stale claims, by dropping dates or by not answering, lifts the first rate and never the second.
    case
        when current_rate_delta_low > 0 and current_answer_rate_delta_low > 0 then 'promote'
        when current_rate_delta_high < 0 and current_answer_rate_delta_high < 0 then 'reject'
        else 'undecided'
    end as decision,
    -- Silence has no illusions either, so a config that is shown to give fewer current answers is not promoted.
    case
        when illusion_rate_delta_high < 0 and current_answer_rate_delta_high >= 0 then 'promote'
        when illusion_rate_delta_low > 0 then 'reject'
        else 'undecided'
    end as illusion_decision
from pairs
