{% set keys = ['suite', 'classes'] %}

with pairs as (
    select
        confusion.suite,
        grains.classes,
        {%- for side, column in [('left', 'time_sensitivity'), ('right', 'gold_sensitivity')] %}
            case
                when grains.classes = 'two' and confusion.{{ column }} != 'static' then 'changing'
                else confusion.{{ column }}
            end as {{ side }}_class,
        {%- endfor %}
        {{ citegauge.as_double('confusion.n') }} as total_weight,
        false as is_ac1
    from {{ ref('v_citation_time_confusion') }} as confusion
    cross join (values ('three'), ('two')) as grains (classes)
),

agreements as (
    {{ citegauge.with_agreement('pairs', keys) }}
),

kappas as (
    select
        suite,
        classes,
        cast(sum(total_weight) as bigint) as n_labeled,
        max(observed) as accuracy,
        max(estimate) as kappa,
        -- Full agreement has no variance by this formula, which would read as certainty.
        case when max(estimate) not in (0, 1) then sum(total_weight * influence * influence) end as variance
    from agreements
    group by suite, classes
),

class_scores as (
    select
        suite,
        classes,
        {{ citegauge.ratio('sum(total_weight * agrees)', 'sum(total_weight)') }} as f1
    from (
        select
            suite,
            classes,
            left_class as class_name,
            total_weight,
            agrees
        from agreements
        union all
        select
            suite,
            classes,
            right_class as class_name,
            total_weight,
            agrees
        from agreements
    ) as sides
    group by suite, classes, class_name
),

macro_scores as (
    select
        suite,
        classes,
        avg(f1) as macro_f1
    from class_scores
    group by suite, classes
)

select
    {{ citegauge.columns_of('kappas', keys + ['n_labeled', 'accuracy', 'kappa']) }},
    {{ citegauge.wald('kappas.kappa', 'kappas.variance', '-') }} as kappa_low,
    {{ citegauge.wald('kappas.kappa', 'kappas.variance', '+') }} as kappa_high,
    macro_scores.macro_f1
from kappas
inner join macro_scores on {{ citegauge.same('kappas', 'macro_scores', keys) }}
