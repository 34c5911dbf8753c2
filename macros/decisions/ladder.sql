{# Which pairs the promotion ladder tests. None is picked by its result, which would be tuning on the gold. #}

{# The judge to beat, in each suite and level. #}
{% macro ladder_judges() -%}
    select suite, level, judge
    from (
        select
            quality.suite,
            quality.level,
            quality.judge,
            row_number() over (
                partition by quality.suite, quality.level
                order by
                    quality.judge = {{ citegauge.literal(var('citegauge_ladder_judge', '')) }} desc,
                    judges.tier asc nulls last,
                    quality.n_verdicts desc,
                    {{ citegauge.bytewise('quality.judge') }} asc
            ) as place
        from {{ ref('v_citation_verdict_quality') }} as quality
        left join {{ ref('stg_citegauge__judges') }} as judges on quality.judge = judges.judge
        where quality.slice_by = 'all' and not {{ citegauge.is_built_in('quality.judge') }}
    ) as ranked
    where place = 1
{%- endmacro %}


{# The row of v_citation_recency_comparison for each suite's newest config, against the one in use or the one before. #}
{% macro ladder_recency_pairs() -%}
    {%- set ages -%}
        select
            suite,
            config,
            row_number() over (
                partition by suite order by min(answered_at) desc nulls last, {{ citegauge.bytewise('config') }} desc
            ) as age
        from {{ ref('int_citegauge__answers') }}
        where exists (select 1 from {{ ref('v_citation_recency_comparison') }})
        group by suite, config
    {%- endset -%}
    select *
    from (
        select
            pairs.*,
            row_number() over (
                partition by pairs.suite
                order by
                    pairs.baseline = {{ citegauge.literal(var('citegauge_ladder_config', '')) }} desc,
                    candidates.age asc,
                    baselines.age asc
            ) as place
        from {{ ref('v_citation_recency_comparison') }} as pairs
        inner join ({{ ages }}) as baselines on pairs.suite = baselines.suite and pairs.baseline = baselines.config
        inner join ({{ ages }}) as candidates on pairs.suite = candidates.suite and pairs.candidate = candidates.config
    ) as ranked
    where place = 1
{%- endmacro %}
