name: citegauge
version: "0.1.0"
profile: citegauge
require-dbt-version: [">=1.11.0", "<2.0.0"]

test-paths: [tests/data]
clean-targets: [target, dbt_packages]

flags:
  send_anonymous_usage_stats: false
  # `--select +a_model` must not start a test whose other inputs it does not build.
  indirect_selection: buildable

# docs/settings.md explains each of these.
vars:
  citegauge_partial_is_supported: false
  citegauge_default_threshold: 0.5
  citegauge_high_overlap: 0.5
  citegauge_min_coverage: 0.95
  citegauge_few_labels: 30
  citegauge_pseudo_count: 0.5
  citegauge_from_batch: 1
  citegauge_kappa_margin: 0.1
  citegauge_rate_margin: 0.05
  citegauge_score_margin: 0.1
  citegauge_max_false_rejects: 0.05
  citegauge_min_confidence: 0.7
  citegauge_min_shift: 0.05
  citegauge_low_overlap: 0.25
  citegauge_lexical_threshold: 0.7
  citegauge_count_uncited_claims: true
  citegauge_volatile_days: 90
  citegauge_slow_days: 730
  citegauge_fact_check_days: 365

models:
  citegauge:
    +materialized: citegauge_table
    staging:
      +materialized: citegauge_view
    # While an `only_if` query finds no row, the command line makes the model empty without running it.
    claims:
      +meta:
        only_if: select 1 from runs where answer is not null union all select 1 from claims
      int_citegauge__sources:
        +meta:
          only_if: select 1 from sources
      int_citegauge__traces:
        +meta:
          only_if: select 1 from tool_calls
      int_citegauge__answers: &needs_answers
        +meta:
          only_if: select 1 from runs union all select 1 from claims
      v_citation_answer_scores: *needs_answers
      v_citation_kpi: *needs_answers
      int_citegauge__check_verdicts:
        +meta:
          only_if: >-
            select 1 from runs where coalesce(answer, case_id) is not null or cite_f1 is not null
            union all select 1 from claims
      int_citegauge__claimwise_verdicts:
        +meta:
          only_if: >-
            select 1 from verdicts
            where claim_id is not null and exists (select 1 from runs union all select 1 from claims)
    labelers:
      +meta:
        only_if: select 1 from citation_gold having count(distinct concat(labeler, '/', labeler_kind)) > 1
    quorum:
      +meta:
        only_if: select 1 from judges
      int_citegauge__panel_verdicts:
        +meta:
          only_if: select 1 from judges where family is not null or tier is not null
      int_citegauge__first_verdicts: &needs_tiers
        +meta:
          only_if: select 1 from judges where tier is not null
      v_citation_low_confidence: *needs_tiers
    scores:
      +meta:
        only_if: select 1 from verdicts where score is not null union all select 1 from runs union all select 1 from claims
    cases:
      +meta:
        only_if: select 1 from cases
      v_citation_probe_misses:
        +meta:
          only_if: select 1 from citation_gold where labeler = 'citegauge-probes'
    recency:
      +meta:
        only_if: select 1 from runs where coalesce(question, answer, case_id) is not null union all select 1 from claims
      int_citegauge__fact_findings:
        +meta:
          only_if: select 1 from facts
      v_citation_recency_comparison:
        +meta:
          only_if: select 1 from runs where config is not null
      v_citation_time_confusion: &needs_time_gold
        +meta:
          only_if: select 1 from time_gold
      v_citation_time_eval: *needs_time_gold
    drift:
      v_citation_drift:
        +meta:
          only_if: select 1 from verdicts where judged_at is not null union all select 1 from runs
      v_citation_hidden_failures:
        +meta:
          only_if: select 1 from verdicts where rationale is not null

# They test citegauge and not your data, so only citegauge's own test command switches them on.
unit_tests:
  citegauge:
    +enabled: "{{ var('citegauge_unit_tests', false) | as_bool }}"
