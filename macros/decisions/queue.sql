{# The items that a queue puts first. Whatever has a label is treated as drawn: it is what measures the judge. #}
{% macro sampled_items() -%}
    select suite, run_id, claim_key from {{ ref('stg_citegauge__draws') }}
    union distinct
    select suite, run_id, claim_key from {{ ref('stg_citegauge__gold') }}
{%- endmacro %}


{#
    Whether each of `judges` should see each level of each suite that `items` holds. Nobody should pay for both the
    answers and their claims without asking to.
#}
{% macro level_offers(judges, items) -%}
    with judged_levels as (
        select distinct suite, level, judge
        from {{ ref('int_citegauge__verdict_counts') }}
        where not {{ citegauge.is_built_in('judge') }}
    ),

    levels as (
        select suite, level, bool_or(is_drawn) as has_sample
        from {{ items }}
        group by suite, level
    ),

    -- A new judge starts where the sample is, else where the other judges are, else on the claims.
    suite_levels as (
        select
            levels.suite,
            levels.level,
            row_number() over (
                partition by levels.suite order by levels.has_sample desc, count(judged.judge) desc, levels.level desc
            ) = 1 as is_default
        from levels
        left join judged_levels as judged on {{ citegauge.same('levels', 'judged', ['suite', 'level']) }}
        group by levels.suite, levels.level, levels.has_sample
    )

    select
        judges.judge,
        judges.tier,
        judges.stage,
        suite_levels.suite,
        suite_levels.level,
        case
            when judges.level is not null then judges.level = suite_levels.level
            when judges.stage > 1 then true
            when count(judged.judge) over (partition by judges.judge, suite_levels.suite) > 0
                then judged.judge is not null
            else suite_levels.is_default
        end as is_wanted
    from {{ judges }} as judges
    cross join suite_levels
    left join judged_levels as judged
        on {{ citegauge.same('suite_levels', 'judged', ['suite', 'level']) }} and judges.judge = judged.judge
{%- endmacro %}
