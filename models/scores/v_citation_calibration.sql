with scales as (
    select
        *,
        -- Scores on another scale, such as 1 to 5, are binned over their own range.
        least(min(score) over same_judge, 0) as lowest,
        greatest(max(score) over same_judge, 1) as highest
    from {{ ref('int_citegauge__scored_labels') }}
    window same_judge as (partition by suite, judge, level)
),

bins as (
    select
        suite,
        judge,
        level,
        lowest,
        highest,
        least(floor(10 * (score - lowest) / (highest - lowest) + 1e-9), 9) as bin,
        count(*) as n_labeled,
        sum(weight) as weight,
        sum(weight * score) / sum(weight) as mean_score,
        sum(case when gold_yes then weight else 0 end) / sum(weight) as support_rate,
        sum(weight) * sum(weight) / sum(weight * weight) as n_kish
    from scales
    group by 1, 2, 3, 4, 5, 6
)

select
    suite,
    judge,
    level,
    lowest + (highest - lowest) * bin / 10 as score_from,
    lowest + (highest - lowest) * (bin + 1) / 10 as score_to,
    n_labeled,
    weight / sum(weight) over (partition by suite, judge, level) as weighted_share,
    mean_score,
    support_rate,
    {{ citegauge.wilson('support_rate', 'n_kish', '-') }} as support_rate_low,
    {{ citegauge.wilson('support_rate', 'n_kish', '+') }} as support_rate_high
from bins
