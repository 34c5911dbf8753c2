{# `share >= limit`, where a share that equals the limit by arithmetic is not failed by the rounding of its weights. #}
{% macro reaches(share, limit) -%}
    ({{ share }} >= {{ limit }} - 1e-9)
{%- endmacro %}

{#
    The labels in all that would show a gap of this size four times in five, if it is real. That takes 2.8 standard
    errors where an interval takes 1.96. Null for a gap so small that no budget would show it.
#}
{% macro labels_to_settle(n_labeled, standard_error, gap) -%}
    case when abs({{ gap }}) >= 0.005
        then {{ citegauge.labels_needed(n_labeled, standard_error, '(0.7 * (' ~ gap ~ '))') }}
    end
{%- endmacro %}
