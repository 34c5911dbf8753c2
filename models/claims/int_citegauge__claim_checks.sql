{% set rules = citegauge.prefilter_rules() %}
{% set run = ['suite', 'run_id'] %}

-- One row per claim that can be checked, with a boolean for each rule of the prefilter, and the first that applies.
with cited as (
    select
        citations.suite,
        citations.run_id,
        citations.claim_key,
        count(*) as n_citations,
        count(case when not citations.is_bound then 1 end) as n_dangling,
        count(case when sources.is_never_retrieved then 1 end) as n_never_retrieved,
        bool_or(not sources.has_text) as no_source_text,
        bool_or(not sources.is_in_trace and not sources.is_never_retrieved) as not_in_trace
    from {{ ref('int_citegauge__citations') }} as citations
    left join {{ ref('int_citegauge__sources') }} as sources
        on {{ citegauge.same('citations', 'sources', run + ['source_id']) }}
    group by citations.suite, citations.run_id, citations.claim_key
),

flagged as (
    select
        claims.suite,
        claims.run_id,
        claims.claim_key,
        claims.is_loaded,
        claims.loaded_at,
        answers.config_has_text,
        coalesce(cited.n_dangling + cited.n_never_retrieved, 0) as n_void_citations,
        coalesce(overlap.n_terms, 0) as n_terms,
        coalesce(overlap.n_terms_found, 0) as n_terms_found,
        cited.n_citations is null as no_citation,
        coalesce(cited.n_dangling > 0, false) as dangling_marker,
        coalesce(cited.n_never_retrieved > 0, false) as never_retrieved,
        coalesce(cited.no_source_text, false) as no_source_text,
        coalesce(cited.not_in_trace, false) as not_in_trace,
        -- What one source lacks may be in the one whose text was not stored.
        {%- for rule in ['quote_absent', 'date_absent', 'number_absent'] %}
            coalesce(overlap.{{ rule }} and not cited.no_source_text, false) as {{ rule }},
        {%- endfor %}
        coalesce(
            overlap.n_terms_found < {{ var('citegauge_low_overlap') }} * overlap.n_terms and not cited.no_source_text,
            false
        ) as low_overlap
    from {{ ref('int_citegauge__claims') }} as claims
    inner join {{ ref('int_citegauge__answers') }} as answers on {{ citegauge.same('claims', 'answers', run) }}
    left join cited on {{ citegauge.same_item('claims', 'cited') }}
    left join {{ ref('int_citegauge__claim_overlap') }} as overlap on {{ citegauge.same_item('claims', 'overlap') }}
    where answers.is_checkable
)

select
    *,
    case
        {%- for rule, action in rules.items() %}
            when {{ rule }} then '{{ action }}'
        {%- endfor %}
        else 'pass'
    end as prefilter,
    case
        {%- for rule in rules %}
            when {{ rule }} then '{{ rule }}'
        {%- endfor %}
    end as prefilter_reason
from flagged
