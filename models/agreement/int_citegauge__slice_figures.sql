{% set counts = {
    'n_labeled': 'true',
    'n_unverifiable': "gold_label = 'unverifiable'",
    'n_disputed': "gold_label = 'disputed'",
    'n_decided': 'is_decided',
    'tp': 'is_graded and judge_yes and gold_yes',
    'fp': 'is_graded and judge_yes and not gold_yes',
    'fn': 'is_graded and not judge_yes and gold_yes',
    'tn': 'is_graded and not judge_yes and not gold_yes',
} %}

-- One row per judge and slice, with its plain counts and every estimate side by side.
with counts as (
    select
        slices.slice_id as counted_slice_id,
        {% for name, condition in counts.items() %}
            {{ citegauge.count_where(condition) }} as {{ name }},
        {% endfor %}
        {{ citegauge.count_where('true', 'n_model_labeled') }} as n_model_labeled
    from {{ ref('int_citegauge__slices') }} as slices
    left join {{ ref('int_citegauge__confusion') }} as confusion on slices.slice_id = confusion.slice_id
    group by slices.slice_id
),

estimates as (
    select
        slice_id as estimated_slice_id,
        {% for metric in citegauge.judge_metrics() %}
            {{ citegauge.estimate_columns(metric) }},
        {% endfor %}
        {{ citegauge.estimate_field('kappa', 'standard_error') }} as kappa_se,
        {{ citegauge.estimate_field('accuracy', 'n_effective') }} as accuracy_n_effective,
        {{ citegauge.estimate_field('unverified_gold_rate', 'standard_error') }} as unverified_gold_rate_se,
        {{ citegauge.estimate_field('unverified_gold_rate', 'n_effective') }} as unverified_gold_rate_n_effective
    from {{ ref('int_citegauge__estimates') }}
    where label = ''
    group by slice_id
)

select
    slices.*,
    counts.*,
    estimates.*
from {{ ref('int_citegauge__slices') }} as slices
inner join counts on slices.slice_id = counts.counted_slice_id
left join estimates on slices.slice_id = estimates.estimated_slice_id
