{% set run = ['suite', 'run_id'] %}

-- One row per claim, with what its answer tells of time. An answer that has no claim, being absent or a bare number,
-- stands as one with the claim_key '', so that its question gets a class and saying nothing does not pay.
with claims as (
    select
        suite,
        run_id,
        claim_key,
        position,
        plain_text,
        fact_id,
        time_sensitivity
    from {{ ref('int_citegauge__claims') }}
),

runs as (
    select
        {{ citegauge.columns_of('runs', run + ['config', 'arm', 'question', 'answer', 'answered_at', 'case_id']) }},
        runs.fact_id
    from {{ ref('stg_citegauge__runs') }} as runs
),

joined as (
    select
        coalesce(claims.suite, runs.suite) as suite,
        coalesce(claims.run_id, runs.run_id) as run_id,
        coalesce(claims.claim_key, '') as claim_key,
        coalesce(claims.position, 1) = 1 as is_first,
        coalesce(runs.config, 'default') as config,
        coalesce(runs.arm, 'normal') as arm,
        coalesce(claims.plain_text, runs.answer, '') as text,
        coalesce(runs.question, cases.query) as question,
        runs.answered_at,
        coalesce(claims.fact_id, runs.fact_id, cases.fact_id) as fact_id,
        claims.fact_id is not null as has_own_fact,
        claims.time_sensitivity as loaded_class
    from claims
    full outer join runs on {{ citegauge.same('claims', 'runs', run) }}
    left join {{ ref('stg_citegauge__cases') }} as cases on runs.suite = cases.suite and runs.case_id = cases.case_id
    where claims.run_id is not null or coalesce(runs.question, cases.query, runs.answer) is not null
)

select
    *,
    cast(substr({{ citegauge.iso_day('answered_at') }}, 1, 4) as int) as answer_year,
    md5(text) as text_key,
    md5(question) as question_key
from joined
