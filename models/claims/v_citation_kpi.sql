select
    suite,
    config,
    judge,
    day,
    count(*) as n_answers,
    {%- for score in ['cite_f1', 'cite_f1_entail', 'cite_f1_entail_min', 'cite_f1_entail_max', 'citation_precision',
        'delta'] %}
        avg({{ score }}) as {{ score }},
    {%- endfor %}
    {{ citegauge.ratio('count(case when grounded then 1 end)', 'count(grounded)') }} as grounded,
    count(case when cites_without_evidence then 1 end) as n_cites_without_evidence,
    count(*) - count(cite_f1_entail) as n_unscored,
    count(*) - count(cite_f1) as n_without_cite_f1,
    count(*) - count(citation_precision) as n_without_precision,
    count(*) - count(grounded) as n_without_trace
from {{ ref('v_citation_answer_scores') }}
group by suite, config, judge, day
