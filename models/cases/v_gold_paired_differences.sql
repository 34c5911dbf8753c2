{% set pair = 'suite, surface, comparison, baseline, candidate, baseline_arm, candidate_arm' %}
{% set sums = ['baseline_sum', 'candidate_sum', 'squares'] %}
{% set has_share = "comparison = 'leak' and candidate_sum > 0" %}

with cases as (
    select
        suite,
        surface,
        case_id,
        config,
        arm,
        avg(accuracy) as accuracy
    from {{ ref('v_gold_case_scores') }}
    where accuracy is not null
    group by suite, surface, case_id, config, arm
),

-- One thing differs within a pair: the config, or the arm.
pairs as (
    select
        one.suite,
        one.surface,
        case when one.arm = other.arm then 'config' else other.arm end as comparison,
        one.config as baseline,
        other.config as candidate,
        one.arm as baseline_arm,
        other.arm as candidate_arm,
        one.accuracy as baseline_accuracy,
        other.accuracy as candidate_accuracy
    from cases as one
    inner join cases as other on one.suite = other.suite and one.case_id = other.case_id
    where
        (one.config != other.config and one.arm = other.arm)
        or (one.config = other.config and one.arm = 'normal' and other.arm != 'normal')
),

sums as (
    select
        {{ pair }},
        count(*) as n_paired,
        count(case when candidate_accuracy > baseline_accuracy then 1 end) as n_gained,
        count(case when candidate_accuracy < baseline_accuracy then 1 end) as n_lost,
        sum(baseline_accuracy) as baseline_sum,
        sum(candidate_accuracy) as candidate_sum,
        sum(power(candidate_accuracy - baseline_accuracy, 2)) as squares
    from pairs
    group by {{ pair }}
)

select
    {{ pair }},
    n_paired,
    n_gained,
    n_lost,
    {{ citegauge.rate_columns('baseline_accuracy', 'baseline_sum', 'n_paired') }},
    {{ citegauge.rate_columns('candidate_accuracy', 'candidate_sum', 'n_paired') }},
    {{ citegauge.ratio('candidate_sum - baseline_sum', 'n_paired') }} as accuracy_delta,
    {{ citegauge.paired_difference_bound(*sums, n='n_paired', side='-') }} as accuracy_delta_low,
    {{ citegauge.paired_difference_bound(*sums, n='n_paired', side='+') }} as accuracy_delta_high,
    case when {{ has_share }} then 1 - baseline_sum / candidate_sum end as leak_share,
    case when {{ has_share }} then 1 - {{ citegauge.paired_ratio_bound(*sums, side='+') }} end as leak_share_low,
    case when {{ has_share }} then 1 - {{ citegauge.paired_ratio_bound(*sums, side='-') }} end as leak_share_high
from sums
