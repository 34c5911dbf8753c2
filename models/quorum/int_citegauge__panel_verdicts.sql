{% set item = ['suite', 'run_id', 'claim_key'] %}
{% set spent = ['n_calls', 'n_failed_calls', 'cost_usd', 'judged_at'] %}

-- One row per item for each of the judges `quorum` and `cascade`.
with quorums as (
    select
        *,
        case when label = 'failed' then 'No quorum. ' else '' end
        || 'Families for: ' || {{ citegauge.as_text('n_for') }}
        || ', against: ' || {{ citegauge.as_text('n_against') }} || '.' as rationale
    from {{ ref('int_citegauge__quorums') }}
),

-- A single family is no panel, so its judges get no `quorum` that always fails.
panel as (
    select count(distinct family) as n_families
    from ({{ citegauge.panel_judges() }}) as judges
),

-- The prefilter decides for the cascade only where the first tier is at work.
cascade_configs as (
    select
        firsts.suite,
        firsts.level,
        answers.config,
        count(firsts.cost_usd) > 0 as is_priced
    from {{ ref('int_citegauge__first_verdicts') }} as firsts
    inner join {{ ref('int_citegauge__answers') }} as answers
        on {{ citegauge.same('firsts', 'answers', ['suite', 'run_id']) }}
    group by firsts.suite, firsts.level, answers.config
),

flags as (
    {{ citegauge.prefilter_flags() }}
),

verdicts as (
    select
        {{ citegauge.columns_of('quorums', item) }},
        'quorum' as judge,
        quorums.label,
        case
            when quorums.label != 'failed'
                then {{ citegauge.ratio('quorums.n_for', 'quorums.n_for + quorums.n_against') }}
        end as score,
        quorums.rationale,
        {{ citegauge.columns_of('quorums', spent) }}
    from quorums
    cross join panel
    left join {{ ref('int_citegauge__first_verdicts') }} as firsts on {{ citegauge.same_item('quorums', 'firsts') }}
    where
        quorums.is_last_stage and panel.n_families > 1
        -- A confident first verdict that nobody else was asked about is missing for the quorum, not a failure of it.
        and (firsts.run_id is null or firsts.doubt is not null or quorums.n_families_called > 1)

    union all

    select
        {{ citegauge.columns_of('firsts', item) }},
        'cascade' as judge,
        case when firsts.doubt is null then firsts.label else quorums.label end as label,
        null as score,
        case
            when firsts.doubt is null then firsts.rationale
            else firsts.doubt || ': ' || quorums.rationale
        end as rationale,
        {% for name in spent %}
            case
                when firsts.doubt is null then firsts.{{ name }}
                else quorums.{{ name }}
            end as {{ name }}{% if not loop.last %},{% endif %}
        {% endfor %}
    from {{ ref('int_citegauge__first_verdicts') }} as firsts
    inner join quorums on {{ citegauge.same_item('firsts', 'quorums') }}
    where quorums.ends_cascade and not firsts.is_rejected

    union all

    select
        {{ citegauge.columns_of('flags', item) }},
        'cascade' as judge,
        flags.label,
        null as score,
        flags.rationale,
        0 as n_calls,
        0 as n_failed_calls,
        case when configs.is_priced then 0 end as cost_usd,
        null as judged_at
    from flags
    inner join {{ ref('int_citegauge__answers') }} as answers
        on {{ citegauge.same('flags', 'answers', ['suite', 'run_id']) }}
    inner join cascade_configs as configs
        on
            {{ citegauge.same('answers', 'configs', ['suite', 'config']) }}
            and {{ citegauge.level_of('flags.claim_key') }} = configs.level
    where flags.is_rejected
)

select * from verdicts
