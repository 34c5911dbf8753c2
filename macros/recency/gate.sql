{# The gate on two configs, with the columns of `gate_checks`: one row per suite that the baseline answered in. #}
{% macro recency_gate_checks(gate) -%}
    {%- set baseline, candidate = citegauge.literal(gate.baseline), citegauge.literal(gate.candidate) -%}
    with configs as (
        select suite, config
        from {{ ref('v_citation_recency_summary') }}
        {%- if 'suite' in gate %} where suite = {{ citegauge.literal(gate.suite) }}{% endif %}
    )

    select
        {{ citegauge.as_text('null') }} as suite,
        {{ citegauge.as_text('null') }} as level,
        0 as place,
        'unknown_config' as rule,
        false as passed,
        'The config ' || named.config || ' has no answers'
        || {{ citegauge.literal(' in suite ' ~ gate.suite if 'suite' in gate else '') }}
        || '. v_citation_recency_summary lists those that do.' as message
    from (values ({{ baseline }}), ({{ candidate }})) as named (config)
    where named.config not in (select configs.config from configs)

    union all

    select
        configs.suite,
        'claim' as level,
        1 as place,
        'illusions' as rule,
        coalesce(illusion_decision = 'promote', false) as passed,
        concat_ws(
            ' ',
            {{ candidate }} || ' against ' || {{ baseline }} || ': ' || coalesce(illusion_decision, 'undecided') || '.',
            'The illusion rate changes by ' || {{ citegauge.gate_interval('illusion_rate_delta') }}
            || ', and the share of current answers by ' || {{ citegauge.gate_interval('current_answer_rate_delta') }} || '.',
            case
                when illusion_decision is null then 'The candidate has no answers here. Run it, or limit the gate to a suite.'
                when illusion_rate_delta is null then 'The change is undefined: both need volatile claims.'
                when illusion_decision = 'promote' then null
                when illusion_decision = 'reject' then 'The candidate has more. is_illusion in v_citation_recency marks them.'
                when illusion_rate_delta_high < 0 then 'It has fewer illusions, but fewer current answers too.'
                else 'The upper end of the first must be below 0.'
            end
        ) as message
    from configs
    left join {{ ref('v_citation_recency_comparison') }} as pairs
        on configs.suite = pairs.suite and configs.config = pairs.baseline and pairs.candidate = {{ candidate }}
    where configs.config = {{ baseline }}
{%- endmacro %}
