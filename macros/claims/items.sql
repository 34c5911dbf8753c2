{# Whether a row of int_citegauge__claims is something to judge, sample and count. #}
{% macro is_claim_item(claims) -%}
    not exists (
        select 1 from {{ ref('int_citegauge__presplit_answers') }} as presplit
        where {{ citegauge.same(claims, 'presplit', ['suite', 'run_id']) }}
    )
{%- endmacro %}
