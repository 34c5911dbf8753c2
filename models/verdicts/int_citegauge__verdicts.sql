{{ config(materialized='citegauge_view') }}

-- One row per item and judge, loaded or built in. `label` is 'failed' for a failed verdict.
{{ citegauge.verdicts() }}
