{{ config(materialized='citegauge_view') }}

-- One row per item, loaded judge and held-back source ('' for none): the call that counts.
select
    {{ citegauge.verdict_columns() }},
    '' as without_source_id
from {{ ref('int_citegauge__single_verdicts') }}

union all

select
    {{ citegauge.verdict_columns() }},
    without_source_id
from {{ ref('int_citegauge__repeated_verdicts') }}
