{#
    How likely the judges make it that each judged item is supported, in thousandths. It looks at no label.
    It only steers where labels go, so a poor guess costs precision and never biases an estimate.
#}
{% macro expected_support(judge) -%}
    {#- A judge's yes multiplies the odds by this. Judges err together, so a whole panel counts as 1.5 of them. -#}
    {%- set odds_per_judge, most_judges = 3, 1.5 -%}
    with verified as (
        select *, {{ citegauge.level_of('claim_key') }} as level
        from {{ ref('int_citegauge__verdicts') }}
        where label != 'failed' and (is_loaded or judge = {{ citegauge.literal(judge) }})
    ),

    scales as (
        select
            suite,
            judge,
            min(score) as lowest,
            nullif(max(score) - min(score), 0) as span,
            {#- The end of a fine scale says as much as two bare verdicts. #}
            case when count(distinct score) > 5 then 2 else 1 end as strength
        from verified
        group by suite, judge
    ),

    votes as (
        select
            verified.suite,
            verified.level,
            verified.run_id,
            verified.claim_key,
            case when {{ citegauge.is_supported('verified.label') }} then 1.0 when verified.label = 'partial' then 0.3 else 0.0 end as vote,
            (verified.score - scales.lowest) / scales.span as scaled_score,
            scales.strength
        from verified
        inner join scales on {{ citegauge.same('verified', 'scales', ['suite', 'judge']) }}
    ),

    opinions as (
        select
            suite,
            level,
            run_id,
            claim_key,
            avg({{ citegauge.as_double('(vote + coalesce(scaled_score, vote)) / 2') }}) as opinion,
            avg({{ citegauge.as_double('strength * (vote + coalesce(scaled_score, vote) - 1)') }}) as evidence,
            least(sqrt({{ citegauge.as_double('count(*)') }}), {{ most_judges }}) as n_judges
        from votes
        group by suite, level, run_id, claim_key
    ),

    priors as (
        select suite, level, 0.02 + 0.96 * avg(opinion) as prior from opinions group by suite, level
    ),

    odds as (
        select
            opinions.*,
            priors.prior / (1 - priors.prior) * power({{ odds_per_judge }}, opinions.evidence * opinions.n_judges) as odds
        from opinions
        inner join priors on {{ citegauge.same('opinions', 'priors', ['suite', 'level']) }}
    )

    {#- Whole numbers, so that rounding cannot part the engines. #}
    select suite, run_id, claim_key, cast(floor(990 * odds / (1 + odds) + 5.500001) as int) as thousandths
    from odds
{%- endmacro %}


{# The standard deviation of a yes-or-no outcome with this chance. #}
{% macro bernoulli_sd(chance) -%}
    sqrt({{ citegauge.as_double(chance) }} * (1 - {{ chance }}))
{%- endmacro %}
