{#
    Whether a rate differs from its baseline by more than chance and enough to matter.
    `dispersion` is how many times the binomial variance the baseline's own days vary by.
#}
{% macro is_shift(hits, n, baseline_hits, baseline_n, dispersion) -%}
    {#- One false alarm in a thousand, since every day of every slice is tested. -#}
    {%- set z = 3.29 -%}
    {%- set rate = citegauge.ratio(hits, n) -%}
    {%- set pooled = citegauge.ratio(hits ~ ' + ' ~ baseline_hits, n ~ ' + ' ~ baseline_n) -%}
    {%- set change = 'abs(' ~ rate ~ ' - ' ~ citegauge.ratio(baseline_hits, baseline_n) ~ ')' -%}
    (
        {{ change }} >= {{ var('citegauge_min_shift') }}
        {#- The day's own variance guards against a lone failure after a spotless baseline. #}
        and {{ change }} > {{ z }} * sqrt(
            {{ dispersion }} * greatest({{ pooled }} * (1 - {{ pooled }}), {{ rate }} * (1 - {{ rate }}))
            * ({{ citegauge.ratio(1, n) }} + {{ citegauge.ratio(1, baseline_n) }})
        )
    )
{%- endmacro %}
