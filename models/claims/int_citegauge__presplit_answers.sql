-- Answers whose verdicts or labels name claims that were split elsewhere and never loaded. Our own claims of these
-- are not items: they would count the same sentences twice, and as missing from every judge.
with named as (
    select
        suite,
        run_id,
        claim_key
    from {{ ref('stg_citegauge__verdicts') }}
    union all
    select
        suite,
        run_id,
        claim_key
    from {{ ref('stg_citegauge__gold') }}
)

select distinct
    named.suite,
    named.run_id
from named
inner join {{ ref('int_citegauge__claims') }} as claims on {{ citegauge.same('named', 'claims', ['suite', 'run_id']) }}
where
    claims.position = 1
    and not claims.is_loaded
    and named.claim_key != ''
    and not {{ citegauge.regex_search('named.claim_key', '^c[0-9a-f]{12}(?:-[0-9]+)?$') }}
