{{ config(meta={'has_many_groups': true}) }}
{% set call = ['judge_hash', "without_source_id = ''", 'label', 'recorded_label', 'cast(judged_at as date)'] %}

-- One row per item that a judge was called on. This is the one pass that groups every call by its item.
select
    suite,
    run_id,
    claim_key,
    max(config) as config,
    min(loaded_at) as first_loaded_at,
    bit_xor({{ citegauge.fast_hash(call) }}) as calls_hash,
    sum(judge_bit) != bit_or(judge_bit) or bool_or(without_source_id != '') as may_have_repeats
from {{ ref('int_citegauge__calls') }}
group by suite, run_id, claim_key
