-- One row per slice, metric and label that has an estimate, with its 95% interval.
with variances as (
    {{ citegauge.design_variance(
        group=['slice_id'],
        metric=['metric', 'label'],
        outcome=['judge_label', 'gold_label'],
        outcomes=ref('int_citegauge__outcomes'),
        influences=ref('int_citegauge__influences'),
        labels=ref('int_citegauge__slice_labels')
    ) }}
),

estimates as (
    select
        slice_id,
        metric,
        label,
        max(estimate) as estimate,
        max(padded_rate) as padded_rate,
        max(n_kish) as n_kish,
        case when metric in ('kappa', 'kappa_graded', 'ac1', 'failure_gap') then -1 else 0 end as lowest
    from {{ ref('int_citegauge__influences') }}
    group by slice_id, metric, label
),

-- Each estimate as a position from 0 to 1 within its range, which for a rate is the rate itself.
positions as (
    select
        estimates.*,
        variances.standard_error,
        variances.variance,
        (estimates.estimate - estimates.lowest) / (1 - estimates.lowest) as share,
        sqrt(variances.variance) / (1 - estimates.lowest) as spread
    from estimates
    inner join variances on {{ citegauge.same('estimates', 'variances', ['slice_id', 'metric', 'label']) }}
    inner join {{ ref('int_citegauge__slices') }} as slices on estimates.slice_id = slices.slice_id
    where not slices.has_unlabeled_cell
),

sized as (
    select
        *,
        case
            -- A figure that no outcome in the slice could move has no variance to go by, only its weights.
            when padded_rate in (0, 1) or spread < 1e-12 then n_kish
            -- Away from 0 and 1 by at least its own spread, so that a perfect score still has a finite size.
            else
                coalesce(padded_rate * (1 - padded_rate), greatest(share * (1 - share), least(spread, 0.25)))
                / (spread * spread)
        end as n_effective
    from positions
),

bounded as (
    select
        *,
        lowest + (1 - lowest) * {{ citegauge.wilson('share', 'n_effective', '-') }} as wilson_low,
        lowest + (1 - lowest) * {{ citegauge.wilson('share', 'n_effective', '+') }} as wilson_high
    from sized
)

-- Rates get Wilson's interval. The rest get the wider of that and Wald's, which alone is too short near the ends.
select
    slice_id,
    metric,
    label,
    estimate,
    standard_error,
    n_effective,
    case
        when padded_rate is not null then wilson_low
        else least(wilson_low, {{ citegauge.wald('estimate', 'variance', '-', lowest='lowest') }})
    end as low,
    case
        when padded_rate is not null then wilson_high
        else greatest(wilson_high, {{ citegauge.wald('estimate', 'variance', '+', lowest='lowest') }})
    end as high
from bounded
