{# The 97.5th percentile of the normal distribution: every interval is 95%. #}
{% macro z_95() %}{{ return(1.959963984540054) }}{% endmacro %}

{# Student's 97.5th percentile over the normal one, by the Cornish-Fisher series: within 1% from 3 degrees of freedom. #}
{% macro student_factor(degrees) -%}
    (1 + 1.2103647 / {{ degrees }} + 1.4400768 / power({{ degrees }}, 2) + 1.3040 / power({{ degrees }}, 3))
{%- endmacro %}

{# Wilson's score interval for a rate observed on n trials. `side` is '-' for the lower end and '+' for the upper. #}
{% macro wilson(rate, n, side) -%}
    {%- set z = citegauge.as_double(citegauge.z_95()) -%}
    {%- set bound -%}
        ({{ rate }} * {{ n }} + {{ z }} * {{ z }} / 2 {{ side }} {{ z }} * sqrt(greatest({{ rate }} * (1 - {{ rate }}), 0) * {{ n }} + {{ z }} * {{ z }} / 4))
        / ({{ n }} + {{ z }} * {{ z }})
    {%- endset -%}
    {#- Exact at the ends, where rounding would leave the estimate outside its own interval. -#}
    case when {{ rate }} = {{ 0 if side == '-' else 1 }} then {{ rate }} else {{ bound }} end
{%- endmacro %}

{# The estimate plus or minus 1.96 standard errors, kept within what the statistic can be. #}
{% macro wald(estimate, variance, side, lowest=-1, highest=1) -%}
    {{ citegauge.clamp(estimate ~ ' ' ~ side ~ ' ' ~ citegauge.z_95() ~ ' * sqrt(' ~ variance ~ ')', lowest, highest) }}
{%- endmacro %}

{# Unlike least and greatest, this keeps a null. #}
{% macro clamp(value, lowest, highest) -%}
    case when {{ value }} < {{ lowest }} then {{ lowest }} when {{ value }} > {{ highest }} then {{ highest }} else {{ value }} end
{%- endmacro %}
