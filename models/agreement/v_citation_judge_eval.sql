select
    {{ citegauge.columns_of('figures', citegauge.slice_key()) }},
    figures.basis,
    figures.n_labeled,
    figures.n_unverifiable,
    figures.n_disputed,
    figures.n_not_covered,
    figures.tp,
    figures.fp,
    figures.fn,
    figures.tn,
    {% for metric in citegauge.judge_metrics() %}
        figures.{{ metric }},
        figures.{{ metric }}_low,
        figures.{{ metric }}_high,
    {% endfor %}
    figures.kappa_se,
    figures.accuracy_n_effective as n_effective,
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
    quality.calls_per_1000,
    quality.cost_per_1000
from {{ ref('int_citegauge__slice_figures') }} as figures
left join {{ ref('v_citation_verdict_quality') }} as quality using ({{ citegauge.slice_key() | join(', ') }})
where figures.judge != ''
