{# Pivots one metric of int_citegauge__estimates into `x`, `x_low` and `x_high`. For use under a group by. #}
{% macro estimate_columns(metric, name=none) -%}
    {%- for column, suffix in [('estimate', ''), ('low', '_low'), ('high', '_high')] %}
        {{ citegauge.estimate_field(metric, column) }} as {{ name or metric }}{{ suffix }}{{ ',' if not loop.last }}
    {%- endfor %}
{%- endmacro %}

{% macro estimate_field(metric, column) -%}
    max(case when metric = '{{ metric }}' then {{ column }} end)
{%- endmacro %}

{# The names of the conditions that hold, joined by commas; null if none does. #}
{% macro caveats(conditions) -%}
    nullif(concat_ws(', '
        {%- for name, condition in conditions.items() %}, case when {{ condition }} then '{{ name }}' end{% endfor -%}
    ), '')
{%- endmacro %}

{# The estimates that each judge has in each slice. #}
{% macro judge_metrics() %}
    {{ return([
        'coverage', 'accuracy', 'precision_supported', 'recall_supported', 'specificity', 'f1', 'balanced_accuracy',
        'kappa', 'kappa_graded', 'ac1', 'unverified_gold_rate', 'failure_gap'
    ]) }}
{% endmacro %}
