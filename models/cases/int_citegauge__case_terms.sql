{% set term_key = ['suite', 'case_id', 'term'] %}

-- One row per case and distinct expected term, with whether the indexed text holds it.
with listed_terms as (
    select
        suite,
        case_id,
        expected_doc_ids,
        {{ citegauge.explode('expected_terms') }} as written
    from {{ ref('stg_citegauge__cases') }}
),

terms as (
    select distinct
        suite,
        case_id,
        expected_doc_ids,
        {{ citegauge.fold_case('written') }} as term
    from listed_terms
    -- Every answer holds a blank.
    where trim(written) != ''
),

places_to_look as (
    select
        {{ term_key | join(', ') }},
        {{ citegauge.explode('expected_doc_ids') }} as doc_id
    from terms
),

-- A case that names no document may have its answer anywhere in the suite.
free_terms as (
    select {{ term_key | join(', ') }}
    from terms
    where {{ citegauge.array_size('expected_doc_ids') }} = 0
),

expected_documents as (
    select distinct
        suite,
        doc_id
    from places_to_look
),

bodies as (
    select
        documents.suite,
        documents.doc_id,
        {{ citegauge.fold_case('documents.text') }} as body
    from {{ ref('stg_citegauge__documents') }} as documents
    left join expected_documents as expected
        on documents.suite = expected.suite and documents.doc_id = expected.doc_id
    where expected.doc_id is not null or documents.suite in (select free_terms.suite from free_terms)
),

holders as (
    select
        {{ citegauge.columns_of('places_to_look', term_key) }},
        {{ citegauge.collect('bodies.doc_id', ['bodies.doc_id']) }} as doc_ids
    from places_to_look
    inner join bodies on places_to_look.suite = bodies.suite and places_to_look.doc_id = bodies.doc_id
    where {{ citegauge.contains('bodies.body', 'places_to_look.term') }}
    group by {{ citegauge.columns_of('places_to_look', term_key) }}
),

found_anywhere as (
    select {{ term_key | join(', ') }}
    from free_terms
    where exists (
        select 1 from bodies
        where bodies.suite = free_terms.suite and {{ citegauge.contains('bodies.body', 'free_terms.term') }}
    )
),

normal_terms as (
    {{ citegauge.normal_forms('terms', term_key, 'term') }}
),

corpora as (
    select distinct suite from {{ ref('stg_citegauge__documents') }}
)

select
    {{ citegauge.columns_of('terms', term_key) }},
    normal_terms.normal_text as normal_term,
    holders.doc_ids as holder_doc_ids,
    -- With no documents loaded, nothing is known.
    case when corpora.suite is not null then holders.term is not null or found_anywhere.term is not null end as in_body
from terms
inner join normal_terms on {{ citegauge.same('terms', 'normal_terms', term_key) }}
left join corpora on terms.suite = corpora.suite
left join holders on {{ citegauge.same('terms', 'holders', term_key) }}
left join found_anywhere on {{ citegauge.same('terms', 'found_anywhere', term_key) }}
