{% set keys = {
    'runs': ['suite', 'run_id'],
    'sources': ['suite', 'run_id', 'source_id'],
    'claims': ['suite', 'run_id', 'claim_id'],
    'judges': ['judge'],
    'draws': ['suite', 'run_id', 'claim_key'],
} %}

{% for name, key in keys.items() %}
    select
        '{{ name }}' as source_table,
        concat_ws(', ', {{ key | join(', ') }}) as bad_key
    from {{ ref('stg_citegauge__' ~ name) }}
    group by {{ key | join(', ') }}
    having count(*) > 1 or {{ key | join(' is null or ') }} is null
    {{ 'union all' if not loop.last }}
{% endfor %}
