{# `name`, `name_low` and `name_high`: a rate over n independent trials, with Wilson's interval. #}
{% macro rate_columns(name, successes, n) -%}
    {%- set rate = citegauge.ratio(successes, n) -%}
    {{ rate }} as {{ name }},
    {{ citegauge.wilson(rate, n, '-') }} as {{ name }}_low,
    {{ citegauge.wilson(rate, n, '+') }} as {{ name }}_high
{%- endmacro %}


{# 1 or 0 for a mean to be taken of, and null for null. #}
{% macro indicator(condition) -%}
    {{ citegauge.as_double('cast(' ~ condition ~ ' as int)') }}
{%- endmacro %}


{#
    Both intervals are Wald's after adding one case gained and one lost, so that two arms that never differed in a few
    cases are not declared equal. `squares` is the sum of the squared differences, case by case.
    For the difference this is the interval of Bonett and Price (2012).
#}
{% macro paired_difference_bound(baseline_sum, candidate_sum, squares, n, side) -%}
    {%- set mean = '((' ~ candidate_sum ~ ' - ' ~ baseline_sum ~ ') / (' ~ n ~ ' + 2))' -%}
    {%- set variance = '((' ~ squares ~ ' + 2) / (' ~ n ~ ' + 2) - ' ~ mean ~ ' * ' ~ mean ~ ') / (' ~ n ~ ' + 2)' -%}
    {{ citegauge.wald(mean, variance, side) }}
{%- endmacro %}

{# A bound on baseline over candidate, taken on the log scale. #}
{% macro paired_ratio_bound(baseline_sum, candidate_sum, squares, side) -%}
    case
        when {{ baseline_sum }} = 0 and {{ 'true' if side == '-' else 'false' }} then 0
        else ({{ baseline_sum }} + 1) / ({{ candidate_sum }} + 1) * exp(
            {{ side }}{{ citegauge.z_95() }} * sqrt(({{ squares }} + 2) / (({{ baseline_sum }} + 1) * ({{ candidate_sum }} + 1)))
        )
    end
{%- endmacro %}
