{% set file_name = citegauge.regex_replace('listed.doc_id', '^[^\n]*/|[.][A-Za-z]{1,4}$', '') %}

with cases as (
    select
        *,
        coalesce(answerable, true) as is_answerable
    from {{ ref('stg_citegauge__cases') }}
    where coalesce(status, 'accepted') != 'rejected'
),

terms as (
    select
        terms.suite,
        terms.case_id,
        count(*) as n_terms,
        sum(cast(not terms.in_body as int)) as n_terms_absent,
        bool_or({{ citegauge.contains(citegauge.fold_case('cases.query'), 'terms.term') }}) as query_holds_answer
    from {{ ref('int_citegauge__case_terms') }} as terms
    inner join cases on terms.suite = cases.suite and terms.case_id = cases.case_id
    group by terms.suite, terms.case_id
),

listed as (
    select
        suite,
        case_id,
        {{ citegauge.name_form('query') }} as query,
        {{ citegauge.explode('case when is_answerable then expected_doc_ids else withheld_doc_ids end') }} as doc_id
    from cases
),

looked_up as (
    select
        listed.suite,
        listed.case_id,
        listed.doc_id,
        documents.doc_id as loaded_doc_id,
        (
            false
            {% for name in ['documents.title', 'listed.doc_id', file_name] %}
                {% set form = "nullif(nullif(" ~ citegauge.name_form(name) ~ ", ' '), '')" %}
                or {{ citegauge.contains('listed.query', form) }}
            {% endfor %}
        ) as is_named
    from listed
    left join {{ ref('stg_citegauge__documents') }} as documents
        on listed.suite = documents.suite and listed.doc_id = documents.doc_id
),

named_documents as (
    select
        suite,
        case_id,
        count(distinct doc_id) as n_listed,
        count(distinct loaded_doc_id) as n_loaded,
        bool_or(is_named) as is_named
    from looked_up
    group by suite, case_id
),

corpora as (
    select distinct suite from {{ ref('stg_citegauge__documents') }}
),

audited as (
    select
        cases.suite,
        cases.case_id,
        coalesce(cases.surface, 'default') as surface,
        coalesce(cases.status, 'accepted') as status,
        coalesce(cases.query_type, 'single_doc') as query_type,
        cases.is_answerable as answerable,
        case when cases.is_answerable then coalesce(terms.n_terms, 0) end as n_terms,
        case when cases.is_answerable then terms.n_terms_absent end as n_terms_absent,
        case when cases.is_answerable then coalesce(named.n_listed, 0) end as n_expected_docs,
        case
            when cases.is_answerable and corpora.suite is not null then coalesce(named.n_listed - named.n_loaded, 0)
        end as n_docs_absent,
        cases.is_answerable and coalesce(named.is_named, false) as query_names_document,
        cases.is_answerable and coalesce(terms.query_holds_answer, false) as query_holds_answer,
        case when not cases.is_answerable then coalesce(named.n_loaded, 0) > 0 end as withheld_is_indexed
    from cases
    left join terms on cases.suite = terms.suite and cases.case_id = terms.case_id
    left join named_documents as named on cases.suite = named.suite and cases.case_id = named.case_id
    left join corpora on cases.suite = corpora.suite
)

select
    *,
    n_terms_absent = 0 as terms_in_body,
    query_names_document or query_holds_answer as query_leaks
from audited
