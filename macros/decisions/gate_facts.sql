{# What the gate's rules read: `tested` with the figures of its judge, all null where it has none. #}

{% macro gate_figures() -%}
    {{ citegauge.gate_join(ref('int_citegauge__slice_figures'), 'facts.judge = tested.judge', [
        'basis', 'has_unlabeled_cell', 'n_labeled', 'n_model_labeled', 'n_not_covered', 'tp', 'fp', 'fn', 'tn',
        'coverage', 'kappa', 'kappa_low', 'kappa_high', 'kappa_se',
    ], 'tested.judge') }}
{%- endmacro %}

{% macro gate_comparisons(gate) -%}
    {%- set baseline = citegauge.literal(gate.baseline) -%}
    {{ citegauge.gate_join(ref('int_citegauge__comparisons'), 'facts.candidate = tested.judge and facts.baseline = ' ~ baseline, [
        'basis', 'has_unlabeled_cell', 'n_labeled', 'n_model_labeled', 'n_not_covered', 'n_paired', 'n_fixed', 'n_broken',
        'candidate_coverage', 'decision', 'n_labels_needed', 'kappa_delta', 'kappa_delta_low', 'kappa_delta_high',
        'worst_case_delta', 'worst_case_delta_low', 'worst_case_delta_high',
    ], baseline) }}
{%- endmacro %}

{% macro gate_quality() -%}
    {{ citegauge.gate_join(ref('v_citation_verdict_quality'), 'facts.judge = tested.judge', [
        'n_verdicts', 'n_failed', 'n_missing', 'failure_rate',
    ], 'tested.judge') }}
{%- endmacro %}

{# `scoring_judge` is the judge whose configs the figures cover. The gold-only judge '' has every config. #}
{% macro gate_join(relation, condition, columns, scoring_judge) -%}
    select tested.*, {{ citegauge.columns_of('facts', columns) }}, configs.n_configs, configs.n_scored_configs
    from tested
    left join {{ relation }} as facts
        on {{ citegauge.same('tested', 'facts', ['suite', 'level']) }} and facts.slice_by = 'all' and {{ condition }}
    left join (
        select
            tested.suite,
            tested.level,
            count(case when slices.judge = '' then 1 end) as n_configs,
            count(case when slices.judge = {{ scoring_judge }} then 1 end) as n_scored_configs
        from tested
        inner join {{ ref('int_citegauge__slices') }} as slices on {{ citegauge.same('tested', 'slices', ['suite', 'level']) }}
        where slices.slice_by = 'config'
        group by tested.suite, tested.level
    ) as configs on {{ citegauge.same('tested', 'configs', ['suite', 'level']) }}
{%- endmacro %}


{# Parts of messages. Each is null if what it shows is, and concat_ws then leaves the sentence out. #}

{% macro gate_number(value) -%}
    {{ citegauge.as_text('cast(' ~ value ~ ' as decimal(9, 3))') }}
{%- endmacro %}

{% macro gate_interval(name) -%}
    {{ citegauge.gate_number(name) }} || ' (' || {{ citegauge.gate_number(name ~ '_low') }} || ' to ' || {{ citegauge.gate_number(name ~ '_high') }} || ')'
{%- endmacro %}

{% macro gate_more_labels(needed) -%}
    'If the estimate is right, about ' || {{ citegauge.as_text(needed) }} || ' labels in all would show it'
    || case when basis = 'census' then ', and since every item has one, that takes more items.' else '. Draw them with citegauge sample.' end
{%- endmacro %}

{# The first branches of a `case`: the labels cannot carry a decision. #}
{% macro gate_label_advice() -%}
    when basis is null then 'It has no verdicts here. Run it, or limit the gate to a suite and level.'
    when n_labeled = 0 then 'No label counts here. Label a sample from citegauge sample, or limit the gate to a suite and level.'
    when basis = 'labeled_only'
        then 'No draw asked for these labels, so they speak for no other item. Label a sample from citegauge sample, '
            || 'or load them with --random-sample if they are one.'
    when has_unlabeled_cell then 'A stratum has no label yet. Label the rest of the sample.'
{%- endmacro %}

{# What even a pass does not speak for. #}
{% macro gate_scope_notes() -%}
    case when n_scored_configs < n_configs
        then 'This covers ' || {{ citegauge.as_text('n_scored_configs') }} || ' of ' || {{ citegauge.as_text('n_configs') }} || ' configs.'
    end,
    case when basis = 'weighted' and n_not_covered > 0
        then {{ citegauge.as_text('n_not_covered') }} || ' items are newer than the sample and not covered.'
    end,
    case when n_model_labeled > 0 then {{ citegauge.as_text('n_model_labeled') }} || ' of the labels are from a model.' end
{%- endmacro %}
