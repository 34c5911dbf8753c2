-- One row per run of an accepted case, counting what its answer, its passages and its retrieved documents hold.
with runs as (
    select
        runs.suite,
        runs.run_id,
        runs.case_id,
        coalesce(runs.config, 'default') as config,
        coalesce(runs.arm, 'normal') as arm,
        coalesce(runs.abstained, false) as abstained,
        {{ citegauge.fold_case("coalesce(runs.answer, '')") }} as answer,
        {{ citegauge.columns_of('gold', ['surface', 'query_type', 'answerable', 'n_terms', 'n_expected_docs']) }},
        gold.terms_in_body
    from {{ ref('stg_citegauge__runs') }} as runs
    inner join {{ ref('v_gold_validity') }} as gold on runs.suite = gold.suite and runs.case_id = gold.case_id
    where gold.status = 'accepted'
),

passages as (
    select
        runs.suite,
        runs.run_id,
        runs.case_id,
        sources.doc_id,
        {{ citegauge.fold_case('sources.text') }} as text
    from runs
    inner join {{ ref('stg_citegauge__sources') }} as sources
        on runs.suite = sources.suite and runs.run_id = sources.run_id
),

looked_for as (
    select
        runs.suite,
        runs.run_id,
        runs.answer,
        terms.normal_term,
        {{ citegauge.contains('runs.answer', 'terms.term') }} as is_found
    from runs
    inner join {{ ref('int_citegauge__case_terms') }} as terms
        on runs.suite = terms.suite and runs.case_id = terms.case_id
),

not_found as (
    select * from looked_for
    where not is_found
),

looked_for_again as (
    {{ citegauge.normal_forms('not_found', ['suite', 'run_id', 'normal_term'], 'answer') }}
),

in_answer as (
    select
        suite,
        run_id,
        count(case when is_strict then 1 end) as n_strict,
        count(*) as n_normalized
    from (
        select
            suite,
            run_id,
            true as is_strict
        from looked_for
        where is_found
        union all
        select
            suite,
            run_id,
            false as is_strict
        from looked_for_again
        where {{ citegauge.contains('normal_text', 'normal_term') }}
    ) as found
    group by suite, run_id
),

in_passages as (
    select
        passages.suite,
        passages.run_id,
        count(distinct terms.term) as n_terms
    from passages
    inner join {{ ref('int_citegauge__case_terms') }} as terms
        on passages.suite = terms.suite and passages.case_id = terms.case_id
    -- A source stored without its text stands for its whole document.
    where
        coalesce(
            {{ citegauge.contains('passages.text', 'terms.term') }},
            {{ citegauge.array_has('terms.holder_doc_ids', 'passages.doc_id') }}
        )
    group by passages.suite, passages.run_id
),

retrieved as (
    select
        passages.suite,
        passages.run_id,
        count(
            distinct case
                when {{ citegauge.array_has('cases.expected_doc_ids', 'passages.doc_id') }} then passages.doc_id
            end
        ) as n_docs
    from passages
    inner join {{ ref('stg_citegauge__cases') }} as cases
        on passages.suite = cases.suite and passages.case_id = cases.case_id
    group by passages.suite, passages.run_id
)

select
    {{ citegauge.columns_of('runs', ['suite', 'run_id', 'case_id', 'config', 'arm', 'abstained', 'surface']) }},
    {{ citegauge.columns_of('runs', ['query_type', 'answerable', 'n_terms', 'n_expected_docs', 'terms_in_body']) }},
    coalesce(in_answer.n_strict, 0) as n_terms_in_answer,
    coalesce(in_answer.n_normalized, 0) as n_terms_normalized,
    coalesce(in_passages.n_terms, 0) as n_terms_in_evidence,
    coalesce(retrieved.n_docs, 0) as n_docs_retrieved,
    retrieved.run_id is not null as has_sources
from runs
left join in_answer on runs.suite = in_answer.suite and runs.run_id = in_answer.run_id
left join in_passages on runs.suite = in_passages.suite and runs.run_id = in_passages.run_id
left join retrieved on runs.suite = retrieved.suite and runs.run_id = retrieved.run_id
