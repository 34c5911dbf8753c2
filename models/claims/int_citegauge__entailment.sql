{% set run = ['suite', 'run_id'] %}
{% set labels = ['supported', 'partial', 'misattributed', 'hallucinated', 'unsupported', 'unverifiable', 'failed'] %}
{% set verdict = 'suite, run_id, claim_key, judge, label, score, n_calls, n_failed_calls, cost_usd, judged_at' %}

-- One row per answer, judge and level at which that judge saw any of it: its verdicts, counted.
-- At the level `answer`, the whole answer counts as one claim.
with verdicts as (
    select {{ verdict }}, without_source_id, loaded_at from {{ ref('int_citegauge__loaded_verdicts') }}
    union all
    select {{ verdict }}, '' as without_source_id, null as loaded_at from {{ ref('int_citegauge__panel_verdicts') }}
),

claims as (
    {{ citegauge.claims_of_answers('verdicts') }}
),

parts as (
    select
        {{ citegauge.columns_of('claims', run + ['claim_key']) }},
        'claim' as level,
        claims.source_ids,
        coalesce(checks.n_void_citations, 0) as n_void_citations,
        coalesce(checks.prefilter = 'reject', false) as is_rejected
    from claims
    left join {{ ref('int_citegauge__claim_checks') }} as checks on {{ citegauge.same_item('claims', 'checks') }}
    {%- if not var('citegauge_count_uncited_claims') %}
        where not coalesce(checks.no_citation, false)
    {%- endif %}
    union all
    select
        suite,
        run_id,
        '' as claim_key,
        'answer' as level,
        source_ids,
        0 as n_void_citations,
        false as is_rejected
    from {{ ref('int_citegauge__answers') }}
),

judged_parts as (
    select
        {{ citegauge.columns_of('parts', run + ['claim_key', 'level']) }},
        verdicts.judge,
        max(case when verdicts.without_source_id = '' then verdicts.label end) as label,
        max(case when verdicts.without_source_id = '' then verdicts.score end) as score,
        {%- for column in ['n_calls', 'n_failed_calls', 'cost_usd'] %}
            sum(case when verdicts.without_source_id = '' then verdicts.{{ column }} end) as {{ column }},
        {%- endfor %}
        count(case when verdicts.without_source_id != '' and verdicts.label != 'failed' then 1 end) as n_left_out,
        count(case
            when verdicts.without_source_id != '' and {{ citegauge.is_supported('verdicts.label') }} then 1
        end) as n_spare,
        max(verdicts.judged_at) as judged_at,
        min(verdicts.loaded_at) as loaded_at
    from parts
    inner join verdicts on {{ citegauge.same_item('parts', 'verdicts') }}
    where verdicts.without_source_id = '' or {{ citegauge.array_has('parts.source_ids', 'verdicts.without_source_id') }}
    group by {{ citegauge.columns_of('parts', run + ['claim_key', 'level']) }}, verdicts.judge
),

judged_answers as (
    select distinct
        suite,
        run_id,
        level,
        judge
    from judged_parts
    where label is not null
),

graded as (
    select
        judged_answers.*,
        {{ citegauge.columns_of('judged_parts',
            ['score', 'n_calls', 'n_failed_calls', 'cost_usd', 'judged_at', 'loaded_at', 'n_left_out', 'n_spare']) }},
        {{ citegauge.array_size('parts.source_ids') }} as n_citations,
        parts.n_void_citations,
        -- A rejected claim needs no call. Any other claim without a verdict stays open.
        case
            when judged_parts.label != 'failed' then judged_parts.label
            when parts.is_rejected then 'unsupported'
            else 'failed'
        end as label
    from judged_answers
    inner join parts on {{ citegauge.same('judged_answers', 'parts', run + ['level']) }}
    left join judged_parts
        on {{ citegauge.same_item('parts', 'judged_parts') }} and judged_answers.judge = judged_parts.judge
),

weighed as (
    select
        *,
        case
            when label = 'failed' then null
            when not {{ citegauge.is_supported('label') }} then 0
            when n_citations < 2 then n_citations - n_void_citations
            when n_left_out < n_citations then null
            -- If any one can be spared, then at least two stand in for each other.
            when n_spare = n_citations then least(2, n_citations - n_void_citations)
            else n_citations - greatest(n_spare, n_void_citations)
        end as n_needed
    from graded
)

select
    suite,
    run_id,
    level,
    judge,
    count(*) as n_claims,
    {%- for label in labels %}
        count(case when label = '{{ label }}' then 1 end) as n_{{ label }},
    {%- endfor %}
    count(case when {{ citegauge.is_supported('label') }} then 1 end) as n_entailed,
    sum(n_citations) as n_citations,
    {{ citegauge.count_where(citegauge.is_supported('label'), 'n_citations - n_void_citations') }}
        as n_entailed_citations,
    {{ citegauge.count_where("label = 'failed'", 'n_citations - n_void_citations') }} as n_open_citations,
    case when count(n_needed) = count(*) then sum(n_needed) end as n_needed_citations,
    case when count(score) = count(*) then min(score) end as lowest_score,
    cast(sum(n_calls) as bigint) as n_calls,
    cast(sum(n_failed_calls) as bigint) as n_failed_calls,
    sum(cost_usd) as cost_usd,
    max(judged_at) as judged_at,
    min(loaded_at) as loaded_at
from weighed
group by suite, run_id, level, judge
