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
        max(n_kish) as n_kish
    from {{ ref('int_citegauge__influences') }}
    group by slice_id, metric, label
),

sized as (
    select
        estimates.*,
        variances.standard_error,
        variances.variance,
        -- A rate that no outcome in the slice could move has no variance to go by, only its weights.
        case
            when estimates.padded_rate in (0, 1) or variances.variance < 1e-24 then estimates.n_kish
            else estimates.padded_rate * (1 - estimates.padded_rate) / variances.variance
        end as n_effective
    from estimates
    inner join variances on {{ citegauge.same('estimates', 'variances', ['slice_id', 'metric', 'label']) }}
    inner join {{ ref('int_citegauge__slices') }} as slices on estimates.slice_id = slices.slice_id
    where not slices.has_unlabeled_cell
)

select
    slice_id,
    metric,
    label,
    estimate,
    standard_error,
    n_effective,
    {% for name, side in [('low', '-'), ('high', '+')] %}
        case
            when n_effective is not null then {{ citegauge.wilson('estimate', 'n_effective', side) }}
            when metric = 'balanced_accuracy' then {{ citegauge.wald('estimate', 'variance', side, lowest=0) }}
            else {{ citegauge.wald('estimate', 'variance', side) }}
        end as {{ name }}{{ ',' if loop.first }}
    {% endfor %}
from sized
