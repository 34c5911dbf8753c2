{% set counts = {
    'n_current': "verdict = 'current'",
    'n_stale': "verdict = 'stale'",
    'n_unknown': "verdict = 'unknown'",
    'n_not_applicable': "verdict = 'not_applicable'",
    'n_decided_by_fact': "verdict in ('current', 'stale') and basis = 'fact'",
    'n_illusions': 'is_illusion',
    'n_volatile': "time_sensitivity = 'volatile'",
    'n_volatile_illusions': "time_sensitivity = 'volatile' and is_illusion",
} %}
{% set n_changing = '(n_current + n_stale + n_unknown)' %}

with answers as (
    select
        suite,
        config,
        run_id,
        {%- for name, condition in counts.items() %}
            count(case when {{ condition }} then 1 end) as {{ name }},
        {%- endfor %}
        bool_or(mentions_recent_year) as mentions_recent_year
    from {{ ref('v_citation_recency') }}
    -- The other arms are experiments on the test cases, and not what the config would answer.
    where arm = 'normal'
    group by suite, config, run_id
),

configs as (
    select
        suite,
        config,
        count(*) as n_answers,
        {%- for name in counts %}
            cast(sum({{ name }}) as bigint) as {{ name }},
        {%- endfor %}
        count(case when mentions_recent_year then 1 end) as n_year_mentions,
        count(case when n_current > 0 and n_stale = 0 then 1 end) as n_current_answers,
        {{ citegauge.effective_size('n_current + n_stale') }} as decided_size,
        {{ citegauge.effective_size('n_volatile') }} as volatile_size
    from answers
    group by suite, config
),

rates as (
    select
        *,
        {{ citegauge.ratio('n_current', 'n_current + n_stale') }} as current_rate,
        {{ citegauge.ratio('n_volatile_illusions', 'n_volatile') }} as illusion_rate
    from configs
)

select
    suite,
    config,
    n_answers,
    {{ counts | join(', ') }},
    {{ citegauge.ratio('n_year_mentions', 'n_answers') }} as year_mention_rate,
    {%- for rate, size in [('current_rate', 'decided_size'), ('illusion_rate', 'volatile_size')] %}
        {{ rate }},
        {{ citegauge.wilson(rate, size, '-') }} as {{ rate }}_low,
        {{ citegauge.wilson(rate, size, '+') }} as {{ rate }}_high,
    {%- endfor %}
    {{ citegauge.ratio('n_current', n_changing) }} as current_rate_min,
    {{ citegauge.ratio('n_current + n_unknown', n_changing) }} as current_rate_max,
    {{ citegauge.ratio('n_current + n_stale', n_changing) }} as decided_rate,
    {{ citegauge.rate_columns('current_answer_rate', 'n_current_answers', 'n_answers') }}
from rates
