{#
    An aggregate over answers: the trials that their claims are worth if those of one answer stand or fall together
    (Kish's effective sample size). With one claim an answer, it is their number.
#}
{% macro effective_size(n_claims) -%}
    {{ citegauge.ratio('power(sum(' ~ n_claims ~ '), 2)', 'sum(power(' ~ n_claims ~ ', 2))') }}
{%- endmacro %}


{# `rate_delta` with Newcombe's interval, from two independent rows that each have `rate` and its Wilson bounds. #}
{% macro rate_difference_columns(rate, baseline, candidate) -%}
    {%- set old, new = baseline ~ '.' ~ rate, candidate ~ '.' ~ rate -%}
    {{ new }} - {{ old }} as {{ rate }}_delta,
    {{ new }} - {{ old }} - sqrt(power({{ new }} - {{ new }}_low, 2) + power({{ old }}_high - {{ old }}, 2)) as {{ rate }}_delta_low,
    {{ new }} - {{ old }} + sqrt(power({{ new }}_high - {{ new }}, 2) + power({{ old }} - {{ old }}_low, 2)) as {{ rate }}_delta_high
{%- endmacro %}
