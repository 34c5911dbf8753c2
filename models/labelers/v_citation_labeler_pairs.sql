{% set pair = ['suite', 'level', 'labeler', 'other_labeler'] %}

with class_pairs as (
    {{ citegauge.binary_and_graded(ref('int_citegauge__labeler_pairs'), 'label', 'other_label', 'n') }}
),

agreements as (
    {{ citegauge.with_agreement('class_pairs', pair + ['grain']) }}
)

select
    {{ pair | join(', ') }},
    sum(case when grain = 'graded' then n end) as n_items,
    max(case when grain = 'binary' then estimate end) as kappa,
    max(case when grain = 'graded' then estimate end) as kappa_graded,
    max(case when grain = 'graded' then observed end) as agreement_rate
from agreements
group by {{ pair | join(', ') }}
