{% set system = 'suite, surface, config, arm' %}
{% set modes = [
    'gold_not_in_body', 'verifier_false_negative', 'verifier_false_positive', 'retrieval_miss', 'under_decomposition',
    'answer_synthesis', 'unknown',
] %}

-- A case that was run several times is still one case: its runs are averaged first.
with cases as (
    select
        {{ system }},
        count(*) as n_runs,
        {% for mode in modes %}
            count(case when failure_mode = '{{ mode }}' then 1 end) as n_{{ mode }},
        {% endfor %}
        avg(accuracy) as accuracy,
        avg(accuracy_normalized) as accuracy_normalized,
        avg(term_recall) as term_recall,
        avg({{ citegauge.indicator('terms_in_evidence') }}) as in_evidence,
        avg({{ citegauge.indicator('not docs_retrieved') }}) as missed,
        avg({{ citegauge.indicator('abstention_correct') }}) as abstention
    from {{ ref('v_gold_case_scores') }}
    group by {{ system }}, case_id
),

systems as (
    select
        {{ system }},
        count(*) as n_cases,
        sum(n_runs) as n_runs,
        {% for mode in modes %}
            sum(n_{{ mode }}) as n_{{ mode }},
        {% endfor %}
        count(accuracy) as n_scored,
        sum(accuracy) as n_accurate,
        count(missed) as n_with_documents,
        sum(missed) as n_missed,
        count(abstention) as n_unanswerable,
        sum(abstention) as n_abstained,
        avg(accuracy_normalized) as accuracy_normalized,
        avg(term_recall) as term_recall,
        avg(in_evidence) as terms_in_evidence_rate
    from cases
    group by {{ system }}
),

with_gold as (
    select
        systems.*,
        gold.n_cases - gold.n_unanswerable - gold.n_without_terms - systems.n_scored as n_not_run,
        gold.accuracy_ceiling,
        gold.caveat as gold_caveat
    from systems
    inner join {{ ref('v_gold_surface_validity') }} as gold
        on systems.suite = gold.suite and systems.surface = gold.surface
)

select
    {{ system }},
    n_cases,
    n_runs,
    n_scored,
    n_unanswerable,
    n_not_run,
    {{ citegauge.rate_columns('accuracy', 'n_accurate', 'n_scored') }},
    -- Skipping the hard cases must not pay.
    {{ citegauge.ratio('n_accurate', 'n_scored + n_not_run') }} as accuracy_min,
    accuracy_ceiling,
    {{ citegauge.rate_columns('retrieval_miss_rate', 'n_missed', 'n_with_documents') }},
    {{ citegauge.rate_columns('abstention_rate', 'n_abstained', 'n_unanswerable') }},
    accuracy_normalized,
    term_recall,
    terms_in_evidence_rate,
    {% for mode in modes %}
        n_{{ mode }},
    {% endfor %}
    nullif(concat_ws(', ', gold_caveat, case when n_not_run > 0 then 'cases_not_run' end), '') as caveat
from with_gold
