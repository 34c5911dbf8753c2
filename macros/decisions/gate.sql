{#
    The gate: one row per suite, level and rule, with `passed` and a `message`. The command and the dbt test both run it.

    `gate` may hold judge, or baseline and candidate; min_kappa; max_failure_rate; suite; level.
    With `recency`, baseline and candidate are configs, and macros/recency/gate.sql has the rule.
    A rule is a select from `tested` in gate_rules.sql. To add one, name it in `rules` with the setting that asks for it.
#}
{% macro gate_checks(gate) -%}
    {%- if 'recency' in gate %}{{ return(citegauge.recency_gate_checks(gate)) }}{% endif -%}
    {%- set judge = gate.get('candidate') or gate.get('judge') -%}
    {%- set rules = {
        'kappa': citegauge.gate_kappa(gate) if 'min_kappa' in gate,
        'gain': citegauge.gate_gain(gate) if 'baseline' in gate,
        'coverage': citegauge.gate_coverage(gate),
        'failure_rate': citegauge.gate_failure_rate(gate) if 'max_failure_rate' in gate,
    } -%}
    with judged as (
        select suite, level, judge
        from {{ ref('int_citegauge__slices') }}
        where
            slice_by = 'all' and judge != ''
            {%- for name in ['suite', 'level'] if name in gate %} and {{ name }} = {{ citegauge.literal(gate[name]) }}{% endfor %}
    ),

    {#- Wherever the baseline works, so that a candidate cannot pass by staying out of a suite. #}
    tested as (
        select suite, level, {{ citegauge.as_text(citegauge.literal(judge)) }} as judge
        from judged
        where judge = {{ citegauge.literal(gate.get('baseline') or judge) }}
    ),

    checks as (
        {#- With nothing to test there would be no row to fail. #}
        select
            {{ citegauge.as_text('null') }} as suite,
            {{ citegauge.as_text('null') }} as level,
            0 as place,
            'unknown_judge' as rule,
            false as passed,
            'The judge ' || named.judge || ' has no verdicts'
            {%- for name in ['suite', 'level'] if name in gate %} || {{ citegauge.literal((' in ' if loop.first else ', ') ~ name ~ ' ' ~ gate[name]) }}{% endfor %}
            || '. v_citation_verdict_quality lists those that do.' as message
        from (
            values {% for name in [gate.get('baseline'), judge] if name %}({{ citegauge.literal(name) }}){{ ', ' if not loop.last }}{% endfor %}
        ) as named (judge)
        where named.judge not in (select judged.judge from judged)
        {%- for name, query in rules.items() if query %}
        union all
        select suite, level, {{ loop.index }} as place, '{{ name }}' as rule, coalesce(passed, false) as passed, message
        from ({{ query }}) as checked
        {%- endfor %}
    )

    select * from checks
{%- endmacro %}


{# The settings that are given, after checking that they make a gate. #}
{% macro gate_settings(given) %}
    {% set gate = {} %}
    {% set ranges = {'min_kappa': [-1, 1], 'max_failure_rate': [0, 1]} %}
    {% for name, value in given.items() if value is not none and (name != 'recency' or value) %}
        {% if name not in ['judge', 'baseline', 'candidate', 'suite', 'level', 'recency'] + ranges | list %}
            {% do exceptions.raise_compiler_error('The gate has no setting ' ~ name ~ '.') %}
        {% elif name in ranges and not (value is number and ranges[name][0] <= value <= ranges[name][1]) %}
            {% do exceptions.raise_compiler_error("The gate's " ~ name ~ ' must be a number from ' ~ ranges[name] | join(' to ') ~ '.') %}
        {% endif %}
        {% do gate.update({name: value | float if name in ranges else value | string}) %}
    {% endfor %}

    {% set named = ['judge', 'baseline', 'candidate'] | select('in', gate) | list %}
    {% set tests_one = named == ['judge'] and gate.judge and ranges | select('in', gate) | list %}
    {% set tests_two = named == ['baseline', 'candidate'] and gate.baseline and gate.candidate not in ['', gate.baseline] %}
    {% if 'recency' in gate and (not tests_two or gate | reject('in', named + ['recency', 'suite']) | list) %}
        {% do exceptions.raise_compiler_error('A gate on recency takes a baseline, a candidate and at most a suite.') %}
    {% elif not (tests_one or tests_two) %}
        {% do exceptions.raise_compiler_error(
            'A gate needs a judge with min_kappa or max_failure_rate, or else a baseline and a different candidate.'
        ) %}
    {% endif %}
    {{ return(gate) }}
{% endmacro %}


{# Logs one line a check. It starts with PASS, FAIL, or ERROR for a judge or config that is not there. #}
{% macro log_gate(gate) %}
    {% set query %}
        select
            case when passed then 'PASS ' when rule in ('unknown_judge', 'unknown_config') then 'ERROR ' else 'FAIL ' end
            || coalesce(rule || ' in suite ' || suite || ', ' || level || ' level: ', '') || message as line
        from ({{ citegauge.gate_checks(gate) }}) as gate
        order by suite nulls first, level, place, message
    {% endset %}
    {% for row in run_query(query) %}
        {% do log(row[0], info=true) %}
    {% endfor %}
{% endmacro %}


{# What `citegauge gate` runs. #}
{% macro citegauge_gate_report(gate) %}
    {% do citegauge.log_gate(citegauge.gate_settings(gate)) %}
{% endmacro %}
