{# The labels that would shrink an interval to plus or minus `margin`, if they are drawn as those so far were. #}
{% macro labels_needed(n_labeled, standard_error, margin) -%}
    {#- An error that is 0 by arithmetic can read as 1e-17, according to the order of a sum. -#}
    case
        when {{ standard_error }} > 1e-12
            then cast(ceil({{ n_labeled }} * power({{ citegauge.z_95() }} * {{ standard_error }} / {{ margin }}, 2)) as bigint)
    end
{%- endmacro %}
