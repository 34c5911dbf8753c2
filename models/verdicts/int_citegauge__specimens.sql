-- One item of each likeness. Its verdicts stand for those of all the others.
with first_runs as (
    select
        likeness,
        min(first_run_id) as run_id
    from {{ ref('int_citegauge__lookalikes') }}
    group by likeness
),

candidates as (
    select
        items.*,
        row_number() over (partition by items.likeness order by items.suite, items.claim_key) as place
    from {{ ref('int_citegauge__items') }} as items
    inner join first_runs on {{ citegauge.same('items', 'first_runs', ['likeness', 'run_id']) }}
)

select * from candidates
where place = 1
