{{ config(materialized='citegauge_view') }}
{% set is = citegauge.citation_patterns() %}
{% set search, replace, extract = citegauge.regex_search, citegauge.regex_replace, citegauge.regex_extract %}
{% set dash = is.space ~ '*[~–—-]' ~ is.space ~ '*' %}
{% set spells_range = search('short_name', '^[0-9]{1,3}' ~ dash ~ '[0-9]{1,3}$') %}
{% set longest_range = 50 %}
{#- Korean and Japanese leave no space between a bare address and the particle after it. #}
{% set particle = '([A-Za-z0-9])(?:(?:에서?는?|[은는을를의와과]|으?로)$|[をにではのが][^/]*$)' %}
{% set image = '!\\[(?:[^0-9\\[\\]\n][^\\[\\]\n]*)?\\]' ~ is.target %}
{% set prose = 'case when ' ~ search('text', is.sign_of_code) ~ ' then ' ~ replace('text', is.code, ' ') %}
{% set prose = citegauge.in_one_bracket(replace(prose ~ ' else text end', image, ' ')) %}
{% set listed = "translate(marker, '０１２３４５６７８９', '0123456789')" %}
{% set listed = replace(replace(listed, '†[^\n]*|\\]\\([^\n]*|[\\[\\]【】［］^]', ''), ',? and |[;&，、]', ',') %}

-- One row per source that a claim seems to name: `[1-3]` gives three. The source's id is `name` or else `short_name`
-- (`doc1` or `1`), or its address is `url`. Other brackets, such as `[report-a]`, are not sure to be citations at all.
with found as (
    select
        suite,
        run_id,
        claim_key,
        {{ citegauge.regex_explode(prose, is.bracket ~ '|' ~ is.url) }} as marker
    from {{ ref('int_citegauge__claim_texts') }}
    where source_ids is null and not is_plain
    union all
    select
        suite,
        run_id,
        claim_key,
        '[' || split_part(stretch, ']', 1) || ']' as marker
    from (
        select
            suite,
            run_id,
            claim_key,
            {{ citegauge.explode(citegauge.split_text("substr(text, position('[' in text))", '[')) }} as stretch
        from {{ ref('int_citegauge__claim_texts') }}
        where source_ids is null and is_plain and text like '%[%'
    ) as stretches
    where stretch like '%]%'
),

-- Millions of markers have few spellings, and each is read once.
spellings as (
    select
        marker,
        {{ search('marker', '^' ~ is.marker) }} as is_marker,
        {{ search('marker', '(?:^|\\]\\(<?)' ~ is.url) }} as has_url
    from (select distinct marker from found) as distinct_markers
),

entries as (
    select
        marker,
        is_marker or has_url as is_sure,
        case
            when marker like 'http%' then {{ replace('marker', particle, '\\1') }}
            when has_url then {{ extract(replace('marker', '^\\[[^\\]]*\\]', ''), is.url) }}
        end as url,
        {{ citegauge.explode(citegauge.split_text(
            "case when has_url and not is_marker then ' ' else " ~ listed ~ ' end', ','
        )) }} as entry
    from spellings
),

ranges as (
    select
        *,
        case when is_sure and {{ spells_range }} then cast({{ extract('short_name', '^[0-9]+') }} as int) end as low,
        case when is_sure and {{ spells_range }} then cast({{ extract('short_name', '[0-9]+$') }} as int) end as high
    from (
        select
            *,
            nullif({{ replace('entry', '^' ~ is.space ~ '+|' ~ is.space ~ '+$', '') }}, '') as name,
            -- In 【4:2†source】, 4 is the message and 2 the source.
            nullif({{ replace(
                "case when marker like '%†%' then " ~ replace('entry', '^[0-9]+:', '') ~ ' else entry end',
                '^' ~ is.space ~ '*(?:' ~ is.prefix ~ ')?|' ~ is.space ~ '+$', ''
            ) }}, '') as short_name
        from entries
    ) as trimmed_entries
),

-- Without `distinct`, PostgreSQL joins first, and reads each marker again wherever it stands.
names as (
    select distinct
        ranges.marker,
        ranges.is_sure,
        ranges.url,
        coalesce({{ citegauge.as_text('ranges.low + steps.step') }}, ranges.name) as name,
        coalesce({{ citegauge.as_text('ranges.low + steps.step') }}, ranges.short_name) as short_name
    from ranges
    inner join (values (false, 0), (true, {{ range(longest_range) | join('), (true, ') }})) as steps (is_range, step)
        on (ranges.low is not null) = steps.is_range
    -- A range that is very long or runs backwards is a quantity.
    where coalesce(ranges.high - ranges.low, 0) between steps.step and {{ longest_range - 1 }}
),

given as (
    select
        suite,
        run_id,
        claim_key,
        {{ citegauge.explode('source_ids') }} as name
    from {{ ref('int_citegauge__claim_texts') }}
)

select
    found.suite,
    found.run_id,
    found.claim_key,
    names.*,
    {{ citegauge.url_key('names.url') }} as url_key
from found
inner join names on found.marker = names.marker

union all

select
    suite,
    run_id,
    claim_key,
    name as marker,
    true as is_sure,
    {{ citegauge.as_text('null') }} as url,
    name,
    name as short_name,
    case when name like 'http%' then {{ citegauge.url_key('name') }} end as url_key
from given
where name != ''
