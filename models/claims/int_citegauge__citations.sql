{% set run = ['suite', 'run_id'] %}

-- One row per claim and source that it cites. Where `is_bound` is false no such source was loaded,
-- and `source_id` is the marker's own number or address.
with matches as (
    select
        markers.suite,
        markers.run_id,
        markers.claim_key,
        markers.marker,
        markers.is_sure,
        markers.url,
        markers.short_name,
        coalesce(by_name.source_id, by_short_name.source_id, by_url.source_id) as source_id
    from {{ ref('int_citegauge__markers') }} as markers
    left join {{ ref('int_citegauge__sources') }} as by_name
        on {{ citegauge.same('markers', 'by_name', run) }} and markers.name = by_name.source_id
    left join {{ ref('int_citegauge__sources') }} as by_short_name
        on
            {{ citegauge.same('markers', 'by_short_name', run) }}
            and nullif(markers.short_name, coalesce(markers.name, '')) = by_short_name.source_id
    -- An address cites every passage that was retrieved from it.
    left join {{ ref('int_citegauge__sources') }} as by_url
        on {{ citegauge.same('markers', 'by_url', run) }} and markers.url_key = by_url.url_key
),

-- `[0, 1]` cites only if there is a source 0 as well as a source 1.
unsure_matches as (
    select
        *,
        bool_and(source_id is not null) over (partition by suite, run_id, claim_key, marker) as all_are_bound
    from matches
    where not is_sure
),

-- A bare address that a source itself gives is part of what the claim says.
quoted_urls as (
    select distinct
        matches.suite,
        matches.run_id,
        matches.marker
    from matches
    inner join {{ ref('stg_citegauge__sources') }} as sources on {{ citegauge.same('matches', 'sources', run) }}
    where
        matches.source_id is null and matches.marker = matches.url
        and {{ citegauge.contains('sources.text', 'matches.url') }}
),

written as (
    select
        matches.suite,
        matches.run_id,
        matches.claim_key,
        coalesce(matches.source_id, matches.short_name, matches.url) as source_id,
        matches.source_id is not null as is_bound
    from matches
    left join quoted_urls on {{ citegauge.same('matches', 'quoted_urls', run + ['marker']) }}
    where matches.is_sure and quoted_urls.marker is null
    union distinct
    select
        suite,
        run_id,
        claim_key,
        source_id,
        true as is_bound
    from unsure_matches
    where all_are_bound
),

-- An answer with no marker in any claim may still cite as a whole: by a list of references, or by `sources.cited`.
answer_citations as (
    select *
    from (
        select
            suite,
            run_id,
            source_id,
            is_bound
        from written
        where claim_key = ''
        union distinct
        select
            suite,
            run_id,
            source_id,
            true as is_bound
        from {{ ref('stg_citegauge__sources') }}
        where cited
    ) as listed
    where not exists (
        select 1 from written
        where {{ citegauge.same('listed', 'written', run) }} and written.claim_key != ''
    )
)

select * from written
where claim_key != ''

union all

select
    claims.suite,
    claims.run_id,
    claims.claim_key,
    answer_citations.source_id,
    answer_citations.is_bound
from {{ ref('int_citegauge__claim_texts') }} as claims
inner join answer_citations on {{ citegauge.same('claims', 'answer_citations', run) }}
where claims.claim_key != '' and claims.source_ids is null
