{% set metrics = [
    'coverage', 'accuracy', 'precision_supported', 'recall_supported', 'specificity', 'f1', 'balanced_accuracy',
    'kappa', 'kappa_graded', 'ac1', 'unverified_gold_rate', 'failure_gap'
] %}

select
    {{ citegauge.slice_key() | join(', ') }},
    basis,
    n_labeled,
    n_unverifiable,
    n_disputed,
    n_not_covered,
    tp,
    fp,
    fn,
    tn,
    {% for metric in metrics %}
        {{ metric }},
        {{ metric }}_low,
        {{ metric }}_high,
    {% endfor %}
    kappa_se,
    accuracy_n_effective as n_effective,
    {{ citegauge.labels_needed('n_labeled', 'kappa_se', var('citegauge_kappa_margin')) }} as n_labels_needed,
    {{ citegauge.caveats({
        'no_labels': 'n_labeled = 0',
        'unlabeled_stratum': 'has_unlabeled_cell',
        'judge_constant': '(tp + fp = 0) != (fn + tn = 0)',
        'gold_constant': '(tp + fn = 0) != (fp + tn = 0)',
        'partial_coverage': 'coverage < ' ~ var('citegauge_min_coverage'),
        'few_labels': 'n_labeled > 0 and tp + fp + fn + tn < ' ~ var('citegauge_few_labels'),
        'model_labeled_gold': 'n_model_labeled > 0',
    }) }} as caveat,
    calls_per_1000,
    cost_per_1000
from {{ ref('int_citegauge__slice_figures') }}
left join {{ ref('v_citation_verdict_quality') }} using ({{ citegauge.slice_key() | join(', ') }})
where judge != ''
