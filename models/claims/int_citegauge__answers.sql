{% set run = ['suite', 'run_id'] %}
-- One row per answer that a run or a loaded claim names: what it cites, `cite_f1` and `grounded`. No judge enters here.
with answers as (
    select
        suite,
        run_id,
        coalesce(max(config), 'default') as config,
        max(answered_at) as answered_at,
        max(case_id) as case_id,
        max(case when {{ citegauge.is_finite('cite_f1') }} then cite_f1 end) as cite_f1,
        bool_or(has_text) as has_text,
        min(loaded_at) as loaded_at
    from (
        select
            suite,
            run_id,
            config,
            answered_at,
            case_id,
            cite_f1,
            answer is not null as has_text,
            loaded_at
        from {{ ref('stg_citegauge__runs') }}
        union all
        select
            suite,
            run_id,
            null as config,
            null as answered_at,
            null as case_id,
            null as cite_f1,
            true as has_text,
            loaded_at
        from {{ ref('stg_citegauge__claims') }}
    ) as mentions
    group by suite, run_id
),

loaded_configs as (
    select
        answers.suite,
        answers.config,
        bool_or(sources.has_text) as has_text,
        bool_or(sources.doc_id is not null) as has_documents
    from answers
    inner join {{ ref('int_citegauge__sources') }} as sources on {{ citegauge.same('answers', 'sources', run) }}
    group by answers.suite, answers.config
),

cited as (
    select
        {{ citegauge.columns_of('citations', run) }},
        citations.source_id,
        -- A marker with no source is a wrong document.
        coalesce(sources.doc_id, '[' || citations.source_id || ']') as doc_id,
        not coalesce(sources.is_never_retrieved, true) as may_be_real
    from (
        select
            suite,
            run_id,
            source_id
        from {{ ref('int_citegauge__citations') }}
        union distinct
        select
            suite,
            run_id,
            source_id
        from {{ ref('int_citegauge__sources') }}
        where cited
    ) as citations
    left join {{ ref('int_citegauge__sources') }} as sources
        on {{ citegauge.same('citations', 'sources', run + ['source_id']) }}
),

expected as (
    select distinct *
    from (
        select suite, case_id, {{ citegauge.explode('expected_doc_ids') }} as doc_id
        from {{ ref('stg_citegauge__cases') }}
        where coalesce(status, 'accepted') = 'accepted'
    ) as listed
),

expected_counts as (
    select
        suite,
        case_id,
        count(*) as n_expected
    from expected
    group by suite, case_id
),

cited_counts as (
    select
        {{ citegauge.columns_of('cited', run) }},
        {{ citegauge.collect('cited.source_id', ['cited.source_id']) }} as source_ids,
        bool_or(cited.may_be_real) as any_may_be_real,
        count(distinct cited.doc_id) as n_cited,
        count(distinct expected.doc_id) as n_both
    from cited
    inner join answers on {{ citegauge.same('cited', 'answers', run) }}
    left join expected
        on cited.suite = expected.suite and answers.case_id = expected.case_id and cited.doc_id = expected.doc_id
    group by cited.suite, cited.run_id
)

select
    answers.suite,
    answers.run_id,
    answers.config,
    answers.answered_at,
    answers.loaded_at,
    coalesce(cited_counts.source_ids, {{ citegauge.empty_array() }}) as source_ids,
    -- Where a config has no sources at all, they were not loaded: its markers do not dangle.
    loaded_configs.config is not null or coalesce(not traces.has_evidence, false) as is_checkable,
    coalesce(loaded_configs.has_text, false) as config_has_text,
    coalesce(answers.cite_f1, case
        when loaded_configs.has_documents and (answers.has_text or cited_counts.n_cited > 0)
            then {{ citegauge.ratio('2 * coalesce(cited_counts.n_both, 0)',
                'coalesce(cited_counts.n_cited, 0) + expected_counts.n_expected') }}
    end) as cite_f1,
    case
        when traces.has_evidence and loaded_configs.config is not null then coalesce(cited_counts.any_may_be_real, true)
        else traces.has_evidence
    end as grounded
from answers
left join loaded_configs on {{ citegauge.same('answers', 'loaded_configs', ['suite', 'config']) }}
left join cited_counts on {{ citegauge.same('answers', 'cited_counts', run) }}
left join expected_counts on answers.suite = expected_counts.suite and answers.case_id = expected_counts.case_id
left join {{ ref('int_citegauge__traces') }} as traces on {{ citegauge.same('answers', 'traces', run) }}
