{% set edge = '[^a-z0-9_-]' %}
{#- What must stand before and after each kind of name, so that doc1 is not found in doc10. #}
{% set names = {
    'url_key': ('^|[^a-z0-9./_-]|//|www\\.', '/?(?:$|[^a-z0-9./_%-]|\\.(?:$|[^a-z0-9]))'),
    'doc_key': ('^|' ~ edge ~ '|\\\\n', '$|' ~ edge),
    'title_key': ('^|' ~ edge ~ '|\\\\n', '$|' ~ edge),
    'text_key': ('', ''),
} %}
{% set escape = citegauge.literal('\\u') %}
{#- Results such as "ok" and "found 3 pages" name no source. #}
{% set receipts = '^(?:(?:ok|done|success|(?:[a-z]+ )?[0-9]+ [a-z ]+)[.]?\n?)+$' %}

-- One row per source, and whether the answer's trace retrieved it: null where there is no trace or it cannot tell.
with sources as (
    select
        suite,
        run_id,
        source_id,
        rank,
        cited,
        coalesce(doc_id, url) as doc_id,
        {{ citegauge.has_text('text') }} as has_text,
        {{ citegauge.url_key('url') }} as url_key,
        nullif(lower(doc_id), '') as doc_key,
        nullif(lower(title), '') as title_key,
        substr(text, 1, 200) as opening
    from {{ ref('stg_citegauge__sources') }}
),

traced_sources as (
    select
        sources.*,
        -- A stretch that reads the same inside JSON.
        lower({{ citegauge.regex_extract('sources.opening', '[^"\\\\\t\r\n]{12}[^"\\\\\t\r\n]*') }}) as text_key,
        traces.has_evidence,
        traces.results
    from sources
    inner join {{ ref('int_citegauge__traces') }} as traces
        on {{ citegauge.same('sources', 'traces', ['suite', 'run_id']) }}
),

searches as (
    select
        suite,
        run_id,
        source_id,
        rank,
        has_evidence,
        {%- for name, (before, after) in names.items() %}
            case
                -- JSON may spell other letters as escapes, which hide the name.
                when {{ citegauge.regex_search(name, '[^ -~]') }} and {{ citegauge.contains('results', escape) }}
                    then case when {{ citegauge.contains('results', name) }} then true end
                when {{ name }} is not null then {{ citegauge.holds_whole('results', name, before, after) }}
            end as shows_{{ name }},
        {%- endfor %}
        length(results) < 60 and {{ citegauge.regex_search('results', receipts) }} as is_receipt,
        {{ citegauge.contains('results', "'://'") }} as shows_urls
    from traced_sources
),

retrievals as (
    select
        suite,
        run_id,
        source_id,
        has_evidence,
        case
            when not has_evidence then false
            when shows_{{ names | join(' or shows_') }} then true
            when is_receipt then null
            -- Absence counts only for a kind of name that the suite's traces do show.
            when
                (shows_urls and not shows_url_key)
                {%- for name in names %}
                    or (not shows_{{ name }} and bool_or(shows_{{ name }}) over (partition by suite))
                {%- endfor %}
                then false
        end as is_in_trace
    from searches
)

select
    sources.suite,
    sources.run_id,
    sources.source_id,
    sources.doc_id,
    sources.url_key,
    sources.cited,
    sources.has_text,
    retrievals.is_in_trace,
    -- A rank says that it was retrieved. Against a trace that may have been cut short, that leaves a doubt.
    coalesce(not retrievals.is_in_trace and (sources.rank is null or not retrievals.has_evidence), false)
        as is_never_retrieved
from sources
left join retrievals on {{ citegauge.same('sources', 'retrievals', ['suite', 'run_id', 'source_id']) }}
