{#- Nothing but brackets, JSON keys, nulls and zeros, or a tool's own words for nothing. #}
{% set nothing = '^(?:[\\[\\]{}(),"\' \t\r\n]|null|none|0|["\'][a-z_]+["\'] ?:)*$'
    ~ '|^[" ]*(?:no |0 |zero )(?:[a-z]+ ){0,3}(?:results?|match(?:es)?|hits?|documents?|found)[^\n]{0,100}$'
    ~ '|^[" ]*(?:검색 )?결과가? 없[^\n]{0,100}$' %}
{% set empty_list = '["\'](?:results|hits|documents|items|matches)["\'] ?: ?\\[\\]' %}
{% set unescaped = "replace(replace(lower(result), " ~ citegauge.literal('\\/') ~ ", '/'), "
    ~ citegauge.literal('\\u0026') ~ ", '&')" %}

-- One row per answer with a trace: whether any call brought something back, and all that came back, in lower case.
with calls as (
    select
        suite,
        run_id,
        ok,
        {{ citegauge.without_tracking(unescaped, 'result') }} as result
    from {{ ref('stg_citegauge__tool_calls') }}
),

logging_suites as (
    select distinct suite from {{ ref('stg_citegauge__tool_calls') }}
    where result is not null
),

read_calls as (
    select
        calls.*,
        case
            when not calls.ok then false
            -- Files cannot tell an empty result from an absent one. It is empty where other results were stored.
            when calls.result is null then case when logging_suites.suite is not null then false end
            when length(calls.result) > 300 then true
            when calls.ok is null and {{ citegauge.regex_search('calls.result', '^[{" ]*error') }} then false
            else not {{ citegauge.regex_search('calls.result', nothing ~ '|^\\{[^\\[]*' ~ empty_list ~ '[^\\[]*$') }}
        end as is_evidence
    from calls
    left join logging_suites on calls.suite = logging_suites.suite
)

select
    suite,
    run_id,
    case when bool_or(is_evidence) then true when count(is_evidence) = count(*) then false end as has_evidence,
    {{ citegauge.join_texts('case when is_evidence then result end') }} as results
from read_calls
group by suite, run_id
