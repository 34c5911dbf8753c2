{{ config(enabled=var('citegauge_gate', none) is not none) }}

-- One row per rule of the gate that failed. The var `citegauge_gate` switches it on.
-- depends_on: {{ ref('int_citegauge__slices') }} {{ ref('int_citegauge__slice_figures') }}
-- depends_on: {{ ref('int_citegauge__comparisons') }} {{ ref('v_citation_verdict_quality') }}
-- depends_on: {{ ref('v_citation_recency_summary') }} {{ ref('v_citation_recency_comparison') }}
-- dbt skips the models below all of a failed test's parents. No model is below this one.
-- depends_on: {{ ref('v_citation_judge_changes') }}
{% if var('citegauge_gate', none) is not none %}
    {% set gate = citegauge.gate_settings(var('citegauge_gate')) %}
    {# dbt itself would print only the number of rows. #}
    {% if execute and flags.WHICH in ['build', 'test'] %}{% do citegauge.log_gate(gate) %}{% endif %}
    select * from ({{ citegauge.gate_checks(gate) }}) as gate
    where not passed
{% endif %}
