-- The judge '' verifies nothing, so the gold rate among its unverified items is the rate among all items.
select
    suite,
    level,
    slice_by,
    slice,
    basis,
    n_items,
    n_labeled,
    n_unverifiable,
    n_disputed,
    n_not_covered,
    unverified_gold_rate as support_rate,
    unverified_gold_rate_low as support_rate_low,
    unverified_gold_rate_high as support_rate_high,
    unverified_gold_rate_se as support_rate_se,
    unverified_gold_rate_n_effective as n_effective,
    {{ citegauge.labels_needed(
        'n_labeled', 'unverified_gold_rate_se', var('citegauge_rate_margin')
    ) }} as n_labels_needed,
    {{ citegauge.caveats({
        'no_labels': 'n_labeled = 0',
        'unlabeled_stratum': 'has_unlabeled_cell',
        'few_labels': 'n_labeled > 0 and n_decided < ' ~ var('citegauge_few_labels'),
        'model_labeled_gold': 'n_model_labeled > 0',
    }) }} as caveat
from {{ ref('int_citegauge__slice_figures') }}
where judge = ''
