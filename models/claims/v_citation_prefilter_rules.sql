{% set rules = citegauge.prefilter_rules() %}
{% set all_rules = dict(rules, any_reject='reject', any_escalate='escalate') %}

with basis as (
    select
        suite,
        basis,
        has_unlabeled_cell
    from {{ ref('int_citegauge__slices') }}
    where judge = '' and level = 'claim' and slice_by = 'all'
),

labels as (
    select
        labels.suite,
        labels.run_id,
        labels.claim_key,
        {{ citegauge.is_supported('labels.gold_label') }} as is_supported,
        case when basis.basis = 'weighted' then labels.weight else 1 end as weight
    from {{ ref('int_citegauge__labeled_items') }} as labels
    inner join basis on labels.suite = basis.suite
    where {{ citegauge.is_decided('labels.gold_label') }} and (labels.is_drawn or basis.basis != 'weighted')
),

-- Unlabelled claims that the same rules flag become one row here, before each row is repeated for every rule.
patterns as (
    select
        checks.suite,
        labels.run_id,
        labels.is_supported,
        checks.prefilter,
        {{ citegauge.columns_of('checks', rules | list) }},
        count(*) as n,
        sum(labels.weight) as weight
    from {{ ref('int_citegauge__claim_checks') }} as checks
    left join labels on {{ citegauge.same_item('checks', 'labels') }}
    group by
        checks.suite, labels.run_id, labels.is_supported, checks.prefilter,
        {{ citegauge.columns_of('checks', rules | list) }}
),

flags as (
    select
        patterns.*,
        rules.rule,
        rules.action,
        case rules.rule
            {%- for rule in rules %}
                when '{{ rule }}' then patterns.{{ rule }}
            {%- endfor %}
            else patterns.prefilter = rules.action
        end as is_flagged
    from patterns
    cross join (values {{ all_rules.items() | join(', ') }}) as rules (rule, action)
),

answers as (
    select
        suite,
        rule,
        action,
        sum(n) as n_claims,
        {{ citegauge.count_where('is_flagged') }} as n_flagged,
        {{ citegauge.count_where('is_flagged and is_supported is not null') }} as n_labeled,
        {{ citegauge.count_where('is_flagged and is_supported') }} as n_wrong,
        sum(case when is_flagged then weight else 0 end) as flagged_weight,
        sum(case when is_flagged and is_supported then weight else 0 end) as wrong_weight,
        sum(case when is_supported then weight else 0 end) as supported_weight
    from flags
    group by suite, rule, action, run_id
),

rates as (
    select
        suite,
        rule,
        action,
        {%- for count in ['n_claims', 'n_flagged', 'n_labeled', 'n_wrong'] %}
            sum({{ count }}) as {{ count }},
        {%- endfor %}
        1 - {{ citegauge.ratio('sum(wrong_weight)', 'sum(flagged_weight)') }} as rule_precision,
        {{ citegauge.ratio('sum(wrong_weight)', 'sum(supported_weight)') }} as false_alarm_rate,
        -- Kish's effective size, taking the flagged claims of one answer to stand or fall together.
        {{ citegauge.effective_size('flagged_weight') }} as n_effective
    from answers
    group by suite, rule, action
)

select
    rates.suite,
    rates.rule,
    rates.action,
    rates.n_claims,
    rates.n_flagged,
    case when rates.action = 'reject' then rates.n_flagged else 0 end as n_calls_saved,
    basis.basis,
    rates.n_labeled,
    rates.n_wrong,
    {%- for name, value in {
        'rule_precision': 'rates.rule_precision',
        'rule_precision_low': citegauge.wilson('rates.rule_precision', 'rates.n_effective', '-'),
        'rule_precision_high': citegauge.wilson('rates.rule_precision', 'rates.n_effective', '+'),
        'false_alarm_rate': 'rates.false_alarm_rate',
    }.items() %}
        case when not basis.has_unlabeled_cell then {{ value }} end
            as {{ name }}{% if not loop.last %},{% endif %}
    {%- endfor %}
from rates
left join basis on rates.suite = basis.suite
