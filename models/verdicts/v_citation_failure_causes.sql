{#- The first cause whose pattern the error matches. A status code counts only as a number of its own. #}
{% set causes = {
    'quota': 'quota|insufficient|billing|credit|payment|(^|[^0-9])402([^0-9]|$)',
    'rate_limit': 'rate.?limit|too many requests|throttl|(^|[^0-9])429([^0-9]|$)',
    'timeout': 'time.?out|timed.?out|deadline',
    'auth': 'unauthori|forbidden|authenticat|api.?key|permission|(^|[^0-9])40[13]([^0-9]|$)',
    'too_long': 'context.?(length|window)|too (long|large)|max.?tokens|token limit',
    'refusal': 'refus(al|ed to)|content.?(filter|policy)|safety',
    'unreadable_reply': 'pars(e|ing)|json|decod|malformed|unreadable|no grade|invalid (output|response|reply)',
    'server_error': 'server error|overloaded|unavailable|bad gateway|(^|[^0-9])5[02][0-9]([^0-9]|$)',
    'connection': 'connect|network|socket|dns|ssl',
} %}

with failed_calls as (
    select
        suite,
        judge,
        {{ citegauge.level_of('claim_key') }} as level,
        failure,
        lower(substr(error, 1, 300)) as error,
        count(*) as n_calls,
        count(case when {{ citegauge.is_supported('recorded_label') }} then 1 end) as n_recorded_supported
    from {{ ref('int_citegauge__calls') }}
    where failure is not null
    group by 1, 2, 3, 4, 5
),

-- The error's own words stay out: they can quote a prompt or a key.
caused_calls as (
    select
        *,
        case
            when failure != 'error' then failure
            {%- for cause, pattern in causes.items() %}
                when {{ citegauge.regex_search('error', pattern) }} then '{{ cause }}'
            {%- endfor %}
            else 'other_error'
        end as cause
    from failed_calls
)

select
    suite,
    judge,
    level,
    cause,
    sum(n_calls) as n_calls,
    sum(n_recorded_supported) as n_recorded_supported,
    {{ citegauge.ratio('sum(n_calls)', 'sum(sum(n_calls)) over (partition by suite, judge, level)') }} as share
from caused_calls
group by suite, judge, level, cause
