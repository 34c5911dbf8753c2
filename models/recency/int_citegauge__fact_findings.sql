{% set fact = ['suite', 'fact_id'] %}
{% set item = ['suite', 'run_id', 'claim_key'] %}
{% set day_is = citegauge.day_is %}
{% set check_days = citegauge.days_setting('citegauge_fact_check_days') %}

-- One row per claim that a fact speaks on, with what the fact said on the day of the answer.
with periods as (
    select
        suite,
        fact_id,
        value,
        {%- for column in ['valid_from', 'valid_to', 'checked_at'] %}
            {{ citegauge.partial_date(column) }} as {{ column }},
        {%- endfor %}
        (trim(valid_from) != '' and {{ citegauge.partial_date('valid_from') }} is null)
        or (trim(valid_to) != '' and {{ citegauge.partial_date('valid_to') }} is null) as is_unreadable
    from {{ ref('stg_citegauge__facts') }}
),

checks as (
    select
        suite,
        fact_id,
        max(checked_at) as checked_at
    from periods
    group by suite, fact_id
),

claims as (
    select
        {{ citegauge.columns_of('claims', item + ['fact_id', 'has_own_fact']) }},
        checks.checked_at,
        {{ citegauge.iso_day('claims.answered_at') }} as day,
        {{ citegauge.iso_day(
            'cast(claims.answered_at as date) - least(' ~ check_days ~ ', ' ~ citegauge.horizon_days('claims.time_sensitivity') ~ ')'
        ) }} as oldest_check
    from {{ ref('int_citegauge__time_sensitivity') }} as claims
    inner join checks on {{ citegauge.same('claims', 'checks', fact) }}
    where claims.time_sensitivity != 'static'
),

standings as (
    select
        claims.*,
        stated.value,
        stated.is_whole,
        case
            when stated.value is null then 'no_value_stated'
            when periods.is_unreadable then 'date_too_coarse'
            when {{ day_is('claims.day', '<', 'periods.valid_from') }} then 'not_yet_valid'
            when {{ day_is('claims.day', '>', 'periods.valid_to') }} then 'superseded'
            -- Within the year or month of a change, the day could be on either side of it.
            when length(periods.valid_to) < 10 and {{ day_is('claims.day', '=', 'periods.valid_to') }}
                then 'date_too_coarse'
            when
                length(periods.valid_from) < 10 and {{ day_is('claims.day', '=', 'periods.valid_from') }}
                -- Unless it had been seen to hold by then.
                and not coalesce(
                    length(periods.checked_at) > length(periods.valid_from)
                    and {{ day_is('periods.checked_at', '=', 'periods.valid_from') }}
                    and {{ day_is('claims.day', '>=', 'periods.checked_at') }},
                    false
                )
                then 'date_too_coarse'
            else 'valid'
        end as standing
    from claims
    left join {{ ref('int_citegauge__stated_values') }} as stated on {{ citegauge.same_item('claims', 'stated') }}
    left join periods on {{ citegauge.same('stated', 'periods', fact + ['value']) }}
),

ranked as (
    select
        *,
        row_number() over (
            partition by {{ item | join(', ') }}
            order by
                case standing when 'valid' then 1 when 'date_too_coarse' then 2 when 'superseded' then 3 else 4 end,
                {{ citegauge.bytewise('value') }}
        ) as place,
        -- A surname that a sitting and a former holder share names neither.
        not is_whole and min(value) over same_claim != max(value) over same_claim
        and min(standing) over same_claim != max(standing) over same_claim as is_ambiguous,
        count(value) over (partition by suite, run_id, fact_id) > 0 as answer_states_it
    from standings
    window same_claim as (partition by {{ item | join(', ') }})
)

select
    {{ item | join(', ') }},
    case when not is_ambiguous then value end as stated_value,
    case
        when day is null then 'no_answer_date'
        when value is null or is_ambiguous then 'no_value_stated'
        when {{ day_is('oldest_check', '>', 'checked_at') }} then 'check_too_old'
        else standing
    end as reason,
    value is not null and not is_ambiguous and standing in ('valid', 'date_too_coarse') as is_backed
from ranked
-- Once one claim has stated the answer's fact, its other claims are about something else.
where place = 1 and (value is not null or has_own_fact or not answer_states_it)
