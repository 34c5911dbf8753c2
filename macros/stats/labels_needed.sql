{# The labels that would shrink an interval to plus or minus `margin`, if they are drawn as those so far were. #}
{% macro labels_needed(n_labeled, standard_error, margin) -%}
    cast(ceil({{ n_labeled }} * power({{ citegauge.z_95() }} * nullif({{ standard_error }}, 0) / {{ margin }}, 2)) as bigint)
{%- endmacro %}
