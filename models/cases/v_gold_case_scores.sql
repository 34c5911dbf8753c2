{% set is_supplied = "arm = 'oracle' and not has_sources" %}

with checked as (
    select
        *,
        -- With no term to look for, any answer would pass: such a case is not scored. An unanswerable one has no count.
        n_terms_in_answer = nullif(n_terms, 0) as contains_all_terms,
        n_terms_normalized = nullif(n_terms, 0) as contains_all_terms_normalized,
        {{ citegauge.ratio('n_terms_in_answer', 'n_terms') }} as term_recall,
        -- An oracle run was handed the gold documents, so it need not list them.
        case
            when {{ is_supplied }} then terms_in_body
            else n_terms_in_evidence = nullif(n_terms, 0)
        end as terms_in_evidence,
        {{ citegauge.ratio(
            'case when ' ~ is_supplied ~ ' then n_expected_docs else n_docs_retrieved end', 'n_expected_docs'
        ) }} as doc_recall
    from {{ ref('int_citegauge__case_runs') }}
),

scored as (
    select
        *,
        case
            when n_terms > 0 then contains_all_terms and coalesce(doc_recall = 1, true) and not abstained
        end as is_accurate,
        case
            when n_terms > 0 then contains_all_terms_normalized and coalesce(doc_recall = 1, true) and not abstained
        end as is_accurate_normalized
    from checked
)

select
    suite,
    run_id,
    case_id,
    config,
    arm,
    surface,
    query_type,
    answerable,
    abstained,
    {{ citegauge.indicator('is_accurate') }} as accuracy,
    case
        when is_accurate or (not answerable and abstained) then null
        when not terms_in_body then 'gold_not_in_body'
        when not answerable then 'verifier_false_negative'
        when is_accurate is null then null
        when abstained and terms_in_evidence then 'verifier_false_positive'
        when doc_recall = 0 or (doc_recall < 1 and query_type = 'single_doc') then 'retrieval_miss'
        when doc_recall < 1 then 'under_decomposition'
        when terms_in_evidence then 'answer_synthesis'
        else 'unknown'
    end as failure_mode,
    contains_all_terms,
    terms_in_evidence,
    doc_recall = 1 as docs_retrieved,
    doc_recall,
    term_recall,
    contains_all_terms_normalized,
    {{ citegauge.indicator('is_accurate_normalized') }} as accuracy_normalized,
    case when not answerable then abstained end as abstention_correct
from scored
