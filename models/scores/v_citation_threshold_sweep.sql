select
    suite,
    judge,
    level,
    threshold,
    (tp + fp) / (all_yes + all_no) as judged_support_rate,
    (tp + all_no - fp) / (all_yes + all_no) as accuracy,
    tp / (tp + fp) as precision_supported,
    {{ citegauge.ratio('tp', 'all_yes') }} as recall_supported,
    {{ citegauge.ratio('all_no - fp', 'all_no') }} as specificity,
    kappa
from {{ ref('int_citegauge__sweeps') }}
where held_out = -1
