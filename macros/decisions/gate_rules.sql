{# Each rule selects suite, level, passed and message, for every row of `tested`. A null in `passed` fails. #}

{% macro gate_kappa(gate) -%}
    {%- set limit = gate.min_kappa -%}
    {%- set needed = citegauge.labels_to_settle('n_labeled', 'kappa_se', 'kappa - (' ~ limit ~ ')') -%}
    select
        suite,
        level,
        basis != 'labeled_only' and kappa_low >= {{ limit }} as passed,
        concat_ws(
            ' ',
            judge || ' has kappa ' || {{ citegauge.gate_interval('kappa') }} || ' on ' || {{ citegauge.as_text('tp + fp + fn + tn') }}
            || ' labels. The lower end must reach {{ limit }}.',
            case
                {{ citegauge.gate_label_advice() }}
                when kappa is null then 'Kappa is undefined: it needs verified verdicts, and gold of both classes.'
                when kappa_low >= {{ limit }} then null
                when kappa_high < {{ limit }} then 'The whole interval is below that, so it takes a better judge, not more labels.'
                when kappa > {{ limit }} and {{ needed }} is not null then {{ citegauge.gate_more_labels(needed) }}
                else 'The estimate itself is not clear of that, so more labels are unlikely to help.'
            end,
            {{ citegauge.gate_scope_notes() }}
        ) as message
    from ({{ citegauge.gate_figures() }}) as figures
{%- endmacro %}


{% macro gate_gain(gate) -%}
    select
        suite,
        level,
        decision = 'promote' as passed,
        concat_ws(
            ' ',
            judge || ' against ' || {{ citegauge.literal(gate.baseline) }} || ': ' || coalesce(decision, 'undecided') || '.',
            'Kappa changes by ' || {{ citegauge.gate_interval('kappa_delta') }} || ' on ' || {{ citegauge.as_text('n_paired') }}
            || ' labels, with ' || {{ citegauge.as_text('n_fixed') }} || ' fixed and ' || {{ citegauge.as_text('n_broken') }} || ' broken.',
            case
                {{ citegauge.gate_label_advice() }}
                when kappa_delta is null then 'The change is undefined: it needs items that both verified, and gold of both classes.'
                when decision = 'promote' then null
                when decision = 'reject' then 'The candidate is worse. v_citation_judge_changes lists what it broke.'
                when kappa_delta_high < 0 then 'The baseline left out too many items to be called better. Run it on them.'
                when kappa_delta_low > 0 and worst_case_delta_low > 0 then 'Only its coverage holds it back.'
                when kappa_delta_low > 0
                    then 'If it is wrong on the items that it did not verify, the change is '
                        || {{ citegauge.gate_interval('worst_case_delta') }} || '. Run it on them.'
                when kappa_delta > 0 and n_labels_needed is not null
                    then 'The lower end must be above 0. ' || {{ citegauge.gate_more_labels('n_labels_needed') }}
                else 'Nothing points to a gain, so more labels are unlikely to promote it.'
            end,
            {{ citegauge.gate_scope_notes() }}
        ) as message
    from ({{ citegauge.gate_comparisons(gate) }}) as comparisons
{%- endmacro %}


{# Every gate has this rule. One that only caps failures has no labels to go by, so it counts the items with no row. #}
{% macro gate_coverage(gate) -%}
    {%- set limit = var('citegauge_min_coverage') -%}
    {%- if 'baseline' in gate -%}
        {%- set rows, share, what = citegauge.gate_comparisons(gate), 'candidate_coverage', "verified % of the baseline's labelled items, by weight" -%}
    {%- elif 'min_kappa' in gate -%}
        {%- set rows, share, what = citegauge.gate_figures(), 'coverage', 'verified % of the labelled items, by weight' -%}
    {%- else -%}
        {%- set rows, share, what = citegauge.gate_quality(), citegauge.ratio('n_verdicts', 'n_verdicts + n_missing'), 'was called on % of the items' -%}
    {%- endif -%}
    select
        suite,
        level,
        {{ citegauge.reaches(share, limit) }} as passed,
        coalesce(
            judge || ' ' || replace({{ citegauge.literal(what) }}, '%', {{ citegauge.gate_number(share) }}) || '. It must reach {{ limit }}.'
            || case when {{ citegauge.reaches(share, limit) }} then '' else ' Run it on the rest.' end,
            'The coverage of ' || judge || ' cannot be measured here.'
        ) as message
    from ({{ rows }}) as covered
{%- endmacro %}


{% macro gate_failure_rate(gate) -%}
    {%- set passed = citegauge.reaches(gate.max_failure_rate, 'failure_rate') -%}
    select
        suite,
        level,
        {{ passed }} as passed,
        coalesce(
            judge || ' failed on ' || {{ citegauge.as_text('n_failed') }} || ' of ' || {{ citegauge.as_text('n_verdicts') }}
            || ' items, a rate of ' || {{ citegauge.gate_number('failure_rate') }} || '. The cap is {{ gate.max_failure_rate }}.'
            || case when {{ passed }} then '' else ' v_citation_failure_causes says why. Mend that and retry them.' end,
            judge || ' has no verdicts here.'
        ) as message
    from ({{ citegauge.gate_quality() }}) as quality
{%- endmacro %}
