{# Whether a row of int_citegauge__claims is something to judge, sample and count. #}
{% macro is_claim_item(claims) -%}
    not exists (
        select 1 from {{ ref('int_citegauge__presplit_answers') }} as presplit
        where {{ citegauge.same(claims, 'presplit', ['suite', 'run_id']) }}
    )
{%- endmacro %}


{# The claims of each answer. Where they were neither loaded nor split here, they are those that `verdicts` name. #}
{% macro claims_of_answers(verdicts) -%}
    {%- set run = ['suite', 'run_id'] -%}
    with known_claims as (
        select suite, run_id, claim_key, source_ids
        from {{ ref('int_citegauge__claims') }} as claims
        where {{ citegauge.is_claim_item('claims') }}
    )

    select * from known_claims
    union all
    select distinct
        {{ citegauge.columns_of(verdicts, run + ['claim_key']) }},
        {{ citegauge.empty_array() }} as source_ids
    from {{ verdicts }}
    inner join {{ ref('int_citegauge__answers') }} as answers on {{ citegauge.same(verdicts, 'answers', run) }}
    where
        {{ verdicts }}.claim_key != ''
        and not exists (select 1 from known_claims where {{ citegauge.same(verdicts, 'known_claims', run) }})
{%- endmacro %}
