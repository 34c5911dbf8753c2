with sliced as (
    {{ citegauge.sliced(ref('int_citegauge__judged_population')) }}
),

counts as (
    select
        {{ citegauge.slice_key() | join(', ') }},
        {{ citegauge.count_where("judge_label != 'missing'") }} as n_verdicts,
        {{ citegauge.count_where(citegauge.is_verified('judge_label')) }} as n_verified,
        {{ citegauge.count_where("judge_label = 'failed'") }} as n_failed,
        {{ citegauge.count_where("judge_label = 'missing'") }} as n_missing,
        {{ citegauge.count_where(citegauge.is_supported('judge_label')) }} as n_supported,
        {{ citegauge.count_where(citegauge.is_supported('recorded_label')) }} as n_recorded_supported,
        sum(n_calls) as n_calls,
        sum(n_failed_calls) as n_failed_calls,
        sum(n_costed) as n_costed,
        sum(cost_usd) as cost_usd
    from sliced
    where judge != ''
    group by {{ citegauge.slice_key() | join(', ') }}
),

rates as (
    select
        *,
        {{ citegauge.ratio('n_recorded_supported', 'n_verdicts') }} as naive_support_rate,
        {{ citegauge.ratio('n_supported', 'n_verified') }} as verified_support_rate
    from counts
)

select
    {{ citegauge.slice_key() | join(', ') }},
    n_verdicts,
    n_verified,
    n_failed,
    n_missing,
    {{ citegauge.ratio('n_failed', 'n_verdicts') }} as failure_rate,
    naive_support_rate,
    verified_support_rate,
    naive_support_rate - verified_support_rate as inflation,
    {{ citegauge.ratio('n_supported', 'n_verdicts + n_missing') }} as support_rate_min,
    {{ citegauge.ratio('n_supported + n_failed + n_missing', 'n_verdicts + n_missing') }} as support_rate_max,
    n_recorded_supported - n_supported as n_failed_open,
    n_failed_calls as n_failed_attempts,
    1000 * {{ citegauge.ratio('n_calls', 'n_verdicts') }} as calls_per_1000,
    1000 * {{ citegauge.ratio('cost_usd', 'n_costed') }} as cost_per_1000
from rates
