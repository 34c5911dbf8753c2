{% set run = ['suite', 'run_id'] %}
{% set counts = ['n_claims', 'n_supported', 'n_partial', 'n_misattributed', 'n_hallucinated', 'n_unsupported',
    'n_unverifiable'] %}

with ranked as (
    select
        *,
        -- Claims say more than one verdict on the whole.
        row_number() over (partition by suite, run_id, judge order by case when level = 'claim' then 0 else 1 end)
            as place,
        {{ citegauge.ratio('n_entailed', 'n_claims') }} as recall_min,
        {{ citegauge.ratio('n_entailed + n_failed', 'n_claims') }} as recall_max,
        {{ citegauge.ratio('n_entailed_citations', 'n_citations') }} as precision_min,
        {{ citegauge.ratio('n_entailed_citations + n_open_citations', 'n_citations') }} as precision_max
    from {{ ref('int_citegauge__entailment') }}
),

bounded as (
    select
        *,
        -- Where no citation is known, the share of supported claims stands alone.
        {{ citegauge.harmonic_mean('recall_min', 'coalesce(precision_min, recall_min)') }} as entail_min,
        {{ citegauge.harmonic_mean('recall_max', 'coalesce(precision_max, recall_max)') }} as entail_max
    from ranked
    where place = 1
),

scored_configs as (
    select distinct
        answers.suite,
        answers.config,
        bounded.judge
    from {{ ref('int_citegauge__answers') }} as answers
    inner join bounded on {{ citegauge.same('answers', 'bounded', run) }}
)

select
    answers.suite,
    answers.run_id,
    scored_configs.judge,
    answers.config,
    cast(answers.answered_at as date) as day,
    bounded.level,
    {{ citegauge.columns_of('bounded', counts) }},
    bounded.n_failed as n_open,
    answers.cite_f1,
    case when bounded.n_failed = 0 then bounded.entail_min end as cite_f1_entail,
    coalesce(bounded.entail_min, 0) as cite_f1_entail_min,
    coalesce(bounded.entail_max, 1) as cite_f1_entail_max,
    {{ citegauge.ratio('bounded.n_needed_citations', 'bounded.n_citations') }} as citation_precision,
    case when bounded.n_failed = 0 then answers.cite_f1 - bounded.entail_min end as delta,
    answers.grounded,
    not answers.grounded and {{ citegauge.array_size('answers.source_ids') }} > 0 as cites_without_evidence
from {{ ref('int_citegauge__answers') }} as answers
left join scored_configs on {{ citegauge.same('answers', 'scored_configs', ['suite', 'config']) }}
left join bounded on {{ citegauge.same('answers', 'bounded', run) }} and scored_configs.judge = bounded.judge
