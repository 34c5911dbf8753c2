{% set scope = ['suite', 'level'] %}
{% set max_false_rejects = var('citegauge_max_false_rejects') %}
{% set criteria = {
    'judge_measured': 'kappa_low > 0, on ' ~ var('citegauge_few_labels') ~ ' labels or more, with coverage >= ' ~ var('citegauge_min_coverage'),
    'prefilter': 'the share of supported claims that it rejects is at most ' ~ max_false_rejects ~ ', at the upper end',
    'claimwise': 'judging claim by claim is promoted over judging whole answers',
    'quorum': 'the quorum is promoted over the judge, on the low-confidence items if there are tiers',
    'recency': 'the newest config has fewer illusions than the one in use, and no fewer current answers',
} %}

with overall as (
    select * from {{ ref('int_citegauge__slice_figures') }}
    where slice_by = 'all'
),

judges as (
    {{ citegauge.ladder_judges() }}
),

challenges as (
    select
        pairs.*,
        case when pairs.candidate = 'quorum' then 'quorum' else 'claimwise' end as stage,
        row_number() over (
            partition by pairs.suite, pairs.level, pairs.candidate = 'quorum'
            order by
                pairs.slice_by desc,
                pairs.candidate = pairs.baseline || '+claimwise' desc,
                {{ citegauge.bytewise('pairs.candidate') }} asc
        ) as place
    from {{ ref('int_citegauge__comparisons') }} as pairs
    inner join judges on {{ citegauge.same('pairs', 'judges', scope) }} and pairs.baseline = judges.judge
    where
        (pairs.candidate = 'quorum' and pairs.slice_by in ('all', 'low_confidence'))
        or (pairs.candidate like '%+claimwise' and pairs.slice_by = 'all')
),

-- A further stage is one more entry in `criteria` and one more branch here.
findings as (
    select
        overall.suite,
        overall.level,
        'judge_measured' as stage,
        overall.judge,
        {{ citegauge.as_text('null') }} as baseline,
        overall.basis,
        'kappa' as metric,
        overall.kappa as figure,
        overall.kappa_low as figure_low,
        overall.kappa_high as figure_high,
        overall.kappa_low > 0
        and overall.tp + overall.fp + overall.fn + overall.tn >= {{ var('citegauge_few_labels') }}
        and {{ citegauge.reaches('overall.coverage', var('citegauge_min_coverage')) }} as is_met
    from overall
    inner join judges on {{ citegauge.same('overall', 'judges', scope + ['judge']) }}

    union all

    select
        suite,
        level,
        'prefilter' as stage,
        judge,
        null as baseline,
        basis,
        'false_reject_rate' as metric,
        1 - recall_supported as figure,
        1 - recall_supported_high as figure_low,
        1 - recall_supported_low as figure_high,
        1 - recall_supported_low <= {{ max_false_rejects }} as is_met
    from overall
    where judge = 'prefilter'

    union all

    select
        suite,
        level,
        stage,
        candidate as judge,
        baseline,
        basis,
        'kappa_delta' as metric,
        kappa_delta as figure,
        kappa_delta_low as figure_low,
        kappa_delta_high as figure_high,
        decision = 'promote' as is_met
    from challenges
    where place = 1

    union all

    -- Recency needs no label and no judge, so each level of a suite shows the same finding.
    select
        overall.suite,
        overall.level,
        'recency' as stage,
        pairs.candidate as judge,
        pairs.baseline,
        null as basis,
        'illusion_rate_delta' as metric,
        pairs.illusion_rate_delta as figure,
        pairs.illusion_rate_delta_low as figure_low,
        pairs.illusion_rate_delta_high as figure_high,
        pairs.illusion_decision = 'promote' as is_met
    from ({{ citegauge.ladder_recency_pairs() }}) as pairs
    inner join overall on pairs.suite = overall.suite and overall.judge = ''
)

select
    {{ citegauge.columns_of('overall', scope) }},
    stages.stage_order,
    stages.stage,
    stages.criterion,
    {{ citegauge.columns_of('findings', ['judge', 'baseline', 'basis', 'metric']) }},
    {{ citegauge.columns_of('findings', ['figure', 'figure_low', 'figure_high']) }},
    case
        when findings.figure is null or findings.basis = 'labeled_only' then 'no_data'
        when findings.is_met then 'met'
        else 'not_met'
    end as status
from overall
cross join (
    values
    {% for stage, criterion in criteria.items() %}
        ({{ loop.index }}, '{{ stage }}', '{{ criterion }}'){{ ',' if not loop.last }}
    {% endfor %}
) as stages (stage_order, stage, criterion)
left join findings on {{ citegauge.same('overall', 'findings', scope) }} and stages.stage = findings.stage
where overall.judge = ''
