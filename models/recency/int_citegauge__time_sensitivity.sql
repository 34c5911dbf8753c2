{% set carried = [
    'suite', 'run_id', 'claim_key', 'is_first', 'config', 'arm', 'answered_at', 'fact_id', 'has_own_fact', 'loaded_class',
] %}

-- One row per claim, with how fast it goes stale and what decided that.
with facts as (
    select
        suite,
        fact_id,
        count(valid_to) > 0 as has_changed
    from {{ ref('stg_citegauge__facts') }}
    group by suite, fact_id
),

readings as (
    select
        {{ citegauge.columns_of('claims', carried) }},
        facts.has_changed,
        {%- for side in ['own', 'asked'] %}
            {%- for column in ['cue', 'cue_kind', 'cue_class', 'cue_rank'] %}
                {{ side }}.{{ column }} as {{ side }}_{{ column }},
            {%- endfor %}
            case
                -- "As of last year, it is" offers the past as the present.
                when {{ side }}.as_of_year < claims.answer_year - case when {{ side }}.has_present then 1 else 0 end
                    then {{ side }}.as_of_year
                when {{ side }}.is_open {{ 'or own.has_present' if side == 'own' }} then null
                when {{ side }}.dated_year < claims.answer_year then {{ side }}.dated_year
                when
                    {{ side }}.has_past and not {{ side }}.has_present
                    and {{ side }}.dated_year <= coalesce(claims.answer_year, {{ side }}.dated_year)
                    then {{ side }}.dated_year
            end as {{ side }}_pin,
        {%- endfor %}
        own.is_open,
        own.is_fragment and asked.text_key is not null as is_bare_reply,
        own.says_now,
        coalesce(own.any_year between claims.answer_year - 1 and claims.answer_year, false) as mentions_recent_year
    from {{ ref('int_citegauge__timed_claims') }} as claims
    inner join {{ ref('int_citegauge__time_readings') }} as own on claims.text_key = own.text_key
    left join {{ ref('int_citegauge__time_readings') }} as asked on claims.question_key = asked.text_key
    left join facts on {{ citegauge.same('claims', 'facts', ['suite', 'fact_id']) }}
),

-- The first claim is taken to answer the question, so the stronger cue of the two decides. Later ones may digress.
chosen as (
    select
        *,
        case
            when loaded_class is not null then 'loaded'
            when own_pin is not null and not is_bare_reply then 'own_pin'
            when asked_pin is not null and not is_open and (is_first or own_cue_class is null) then 'asked_pin'
            when asked_cue_class is null then 'own'
            when own_cue_class is null or (is_bare_reply and not is_open and own_cue_kind != 'own') then 'asked'
            when is_first and asked_cue_rank < coalesce(own_cue_rank, asked_cue_rank + 1) then 'asked'
            else 'own'
        end as decider
    from readings
),

classed as (
    select
        *,
        case decider
            when 'loaded' then loaded_class
            when 'own' then own_cue_class
            when 'asked' then asked_cue_class
            else 'static'
        end as cue_class,
        case decider
            when 'loaded' then 'loaded'
            when 'own' then own_cue_kind
            when 'asked' then asked_cue_kind
            else 'past_date'
        end as cue_kind
    from chosen
),

-- A fact that is known to have changed outweighs our guess from the wording.
with_facts as (
    select
        *,
        has_changed is not null and (
            cue_class is null
            or (
                has_changed and (is_first or has_own_fact)
                and cue_class = 'static' and cue_kind not in ('loaded', 'past_date', 'own')
            )
        ) as goes_by_fact
    from classed
)

select
    {{ carried | reject('eq', 'loaded_class') | join(', ') }},
    case when goes_by_fact then 'slow' else coalesce(cue_class, 'static') end as time_sensitivity,
    case when goes_by_fact then 'fact' else coalesce(cue_kind, 'none') end as cue_kind,
    case
        when goes_by_fact then null
        {%- for side in ['own', 'asked'] %}
            when decider = '{{ side }}' then {{ side }}_cue
            when decider = '{{ side }}_pin' then {{ citegauge.as_text(side ~ '_pin') }}
        {%- endfor %}
    end as cue,
    not goes_by_fact and decider in ('asked', 'asked_pin') as cue_is_in_question,
    says_now,
    mentions_recent_year
from with_facts
