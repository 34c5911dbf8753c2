with answer_labels as (
    select * from {{ ref('stg_citegauge__time_gold') }}
    where claim_id is null
),

-- A label with no claim_id is for the answer's first claim, unless that claim has a label of its own.
labels as (
    select
        claims.suite,
        claims.time_sensitivity,
        coalesce(of_claim.time_sensitivity, of_answer.time_sensitivity) as gold_sensitivity
    from {{ ref('int_citegauge__time_sensitivity') }} as claims
    left join {{ ref('stg_citegauge__time_gold') }} as of_claim
        on {{ citegauge.same('claims', 'of_claim', ['suite', 'run_id']) }} and claims.claim_key = of_claim.claim_id
    left join answer_labels as of_answer
        on {{ citegauge.same('claims', 'of_answer', ['suite', 'run_id']) }} and claims.is_first
)

select
    suite,
    time_sensitivity,
    gold_sensitivity,
    count(*) as n
from labels
where gold_sensitivity is not null
group by suite, time_sensitivity, gold_sensitivity
