select
    suite,
    surface,
    count(*) as n_cases,
    count(case when not answerable then 1 end) as n_unanswerable,
    count(case when n_terms = 0 then 1 end) as n_without_terms,
    count(terms_in_body) as n_audited,
    count(case when not terms_in_body then 1 end) as n_not_in_body,
    count(case when query_leaks then 1 end) as n_query_leaks,
    -- A system that answers from its documents cannot say what they do not hold, nor retrieve what is not there.
    avg({{ citegauge.indicator('terms_in_body and n_docs_absent = 0') }}) filter (
        where terms_in_body is not null
    ) as accuracy_ceiling,
    {{ citegauge.caveats({
        'gold_not_in_body': 'bool_or(not terms_in_body)',
        'documents_absent': 'max(n_docs_absent) > 0',
        'query_leaks': 'bool_or(query_leaks)',
        'withheld_is_indexed': 'bool_or(withheld_is_indexed)',
        'no_terms': 'min(n_terms) = 0',
        'no_documents': 'bool_or(answerable and n_docs_absent is null)',
    }) }} as caveat
from {{ ref('v_gold_validity') }}
where status = 'accepted'
group by suite, surface
