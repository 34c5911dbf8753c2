{#- Every rate is a weighted ratio: what a pair of labels adds above the line, and what below. #}
{% set graded = 'is_graded' %}
{% set rates = {
    'accuracy': ['judge_yes = gold_yes', graded],
    'precision_supported': ['gold_yes', graded ~ ' and judge_yes'],
    'recall_supported': ['judge_yes', graded ~ ' and gold_yes'],
    'specificity': ['not judge_yes', graded ~ ' and not gold_yes'],
    'f1': ['judge_yes and gold_yes', graded ~ ' and (judge_yes or gold_yes)'],
    'coverage': ['is_verified', 'true'],
    'verified_gold_rate': ['gold_yes', graded],
    'unverified_gold_rate': ['gold_yes', 'is_decided and not is_verified'],
} %}
{% set label_rates = {
    'label_precision': ['gold_label = label', graded ~ ' and judge_label = label'],
    'label_recall': ['judge_label = label', graded ~ ' and gold_label = label'],
    'f1': ['judge_label = gold_label', graded ~ ' and label in (judge_label, gold_label)'],
} %}

-- One row per slice, rate and pair of labels in the rate's denominator. `label` is '' unless the rate is per label.
with confusion as (
    select * from {{ ref('int_citegauge__confusion') }}
),

labels_in_use as (
    select
        slice_id,
        judge_label as label
    from confusion
    where is_graded and n > 0
    union distinct
    select
        slice_id,
        gold_label as label
    from confusion
    where is_graded and n > 0
),

subjects as (
    select
        *,
        '' as label
    from confusion
    union all
    select
        confusion.*,
        labels_in_use.label
    from confusion
    inner join labels_in_use on confusion.slice_id = labels_in_use.slice_id
),

hits as (
    {% for subject, definitions in [["label = ''", rates], ["label != ''", label_rates]] %}
        {% for metric, (hit, counted) in definitions.items() %}
            select
                *,
                '{{ metric }}' as metric,
                case when {{ hit }} then 1 else 0 end as hit
            from subjects
            where {{ subject }} and {{ counted }}
            {{ 'union all' if not loop.last }}
        {% endfor %}
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

terms as (
    select
        *,
        -- F1 is 2tp / (2tp + fp + fn), so a hit counts twice.
        case when metric = 'f1' then 1 + hit else 1 end as multiple
    from hits
),

totals as (
    select
        *,
        sum(multiple * total_weight) over same_rate as denominator,
        sum(hit * multiple * total_weight) over same_rate as numerator,
        sum(multiple * multiple * squared_weight) over same_rate as squared_denominator,
        sum(multiple * padded_weight) over same_rate as padded_denominator,
        sum(hit * multiple * padded_weight) over same_rate as padded_numerator
    from terms
    window same_rate as (partition by slice_id, metric, label)
)

select
    slice_id,
    metric,
    label,
    judge_label,
    gold_label,
    numerator / denominator as estimate,
    multiple * (hit - numerator / denominator) / denominator as influence,
    padded_numerator / padded_denominator as padded_rate,
    denominator * denominator / squared_denominator as n_kish
from totals
where denominator > 0
