with label_estimates as (
    select
        slice_id,
        label,
        {{ citegauge.estimate_columns('label_precision') }},
        {{ citegauge.estimate_columns('label_recall') }},
        {{ citegauge.estimate_columns('f1') }}
    from {{ ref('int_citegauge__estimates') }}
    where label != ''
    group by slice_id, label
)

select
    {{ citegauge.columns_of('slices', citegauge.slice_key()) }},
    label_estimates.label,
    slices.basis,
    {% for metric in ['label_precision', 'label_recall', 'f1'] %}
        label_estimates.{{ metric }},
        label_estimates.{{ metric }}_low,
        label_estimates.{{ metric }}_high{% if not loop.last %},{% endif %}
    {% endfor %}
from label_estimates
inner join {{ ref('int_citegauge__slices') }} as slices on label_estimates.slice_id = slices.slice_id
