{% set part = citegauge.part_key() %}

-- How many items each part holds, and the cell that covers it: a draw's, a declared sample's, or none ('').
with items as (
    select
        {{ part | join(', ') }},
        frame_stratum,
        n_items
    from {{ ref('int_citegauge__lookalikes') }}
    union all
    -- An item that only a label names is one that every judge missed.
    select
        {{ part | join(', ') }},
        frame_stratum,
        1 as n_items
    from {{ ref('int_citegauge__gold') }}
    where is_only_in_gold
),

parts as (
    select
        {{ part | join(', ') }},
        frame_stratum,
        cast(sum(n_items) as bigint) as n_items
    from items
    group by {{ part | join(', ') }}, frame_stratum
),

declared_samples as (
    select distinct
        suite,
        level,
        sampled_until
    from {{ ref('int_citegauge__gold') }}
    where sampled_until is not null
),

numbered_samples as (
    select
        *,
        lag(sampled_until) over (partition by suite, level order by sampled_until) as sampled_after,
        row_number() over (partition by suite, level order by sampled_until) as cohort
    from declared_samples
)

select
    parts.*,
    coalesce(nullif(parts.frame_cell, ''), 'declared/' || {{ citegauge.as_text('samples.cohort') }}, '') as cell
from parts
left join numbered_samples as samples
    on
        {{ citegauge.same('parts', 'samples', ['suite', 'level']) }}
        and parts.first_loaded_at <= samples.sampled_until
        and coalesce(parts.first_loaded_at > samples.sampled_after, true)
