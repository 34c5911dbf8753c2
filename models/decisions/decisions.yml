models:
  - name: v_citation_judge_comparison
    description: >
      Whether one judge should replace another. One row per level, slice of the baseline, and ordered pair of judges.
      Start with `slice_by = 'all'`, and read `decision`, then `kappa_delta` with its interval, then `caveat`. The
      judges are compared on the labelled items that both verified, weighted to the population. Trap: every row is a
      test of its own, so among many rows some say `promote` by luck. Choose the pair before you look.
    config: &public {materialized: citegauge_public, access: public, contract: {enforced: true}}
    columns:
      - &suite {name: suite, data_type: text, description: "{{ doc('citegauge_suite') }}"}
      - &level {name: level, data_type: text, description: "{{ doc('citegauge_level') }}"}
      - {name: slice_by, data_type: text, description: "{{ doc('citegauge_slice_by') }}"}
      - {name: slice, data_type: text, description: "The baseline's config or stratum, `low_confidence`, or `all`."}
      - &baseline {name: baseline, data_type: text, description: "The judge in use."}
      - &candidate {name: candidate, data_type: text, description: "The judge that might replace it."}
      - {name: basis, data_type: text, description: "{{ doc('citegauge_basis') }}"}
      - name: decision
        data_type: text
        description: >-
          `promote` if `kappa_delta_low` and `worst_case_delta_low` are above 0 and the candidate has full coverage
          (0.95). `reject` if `kappa_delta_high` is below 0 and the baseline has full coverage. Otherwise
          `undecided`, as it always is under `labeled_only` and in a stratum where a judge is constant. Trap:
          `undecided` does not mean equal.
      - {name: n_labeled, data_type: bigint, description: "Labelled items in the baseline's slice."}
      - {name: n_paired, data_type: bigint, description: "Of those, the items with a decided label that both verified."}
      - name: n_fixed
        data_type: bigint
        description: >-
          Plain count: the baseline is wrong and the candidate right. Trap: a stratified sample is rich in the
          baseline's errors, so this flatters the candidate.
      - {name: n_broken, data_type: bigint, description: "Plain count: the baseline is right and the candidate wrong."}
      - {name: n_both_wrong, data_type: bigint, description: "Plain count: both are wrong."}
      - name: baseline_coverage
        data_type: double precision
        description: >-
          The weighted share of the slice's labelled items that the baseline verified.
      - name: candidate_coverage
        data_type: double precision
        description: >-
          The weighted share of the same items that the candidate verified. Unlike its own `coverage`, this counts
          the baseline's configs that it never scored.
      - {name: baseline_kappa, data_type: double precision, description: "The baseline's κ on the paired items."}
      - {name: candidate_kappa, data_type: double precision, description: "The candidate's κ on the paired items."}
      - name: kappa_delta
        data_type: double precision
        description: >-
          `candidate_kappa - baseline_kappa`. Its variance comes from each item's difference, so it can be clear
          where the two judges' own intervals overlap.
      - {name: kappa_delta_low, data_type: double precision, description: "Lower end of the 95% interval."}
      - {name: kappa_delta_high, data_type: double precision, description: "Upper end of the 95% interval."}
      - {name: kappa_delta_se, data_type: double precision, description: "The standard error of `kappa_delta`."}
      - name: worst_case_delta
        data_type: double precision
        description: >-
          The same difference over all that the baseline verified, with every item that the candidate failed on or
          missed counted as its error. It equals `kappa_delta` if there is none.
      - {name: worst_case_delta_low, data_type: double precision, description: "Lower end of the 95% interval."}
      - {name: worst_case_delta_high, data_type: double precision, description: "Upper end of the 95% interval."}
      - name: error_correlation
        data_type: double precision
        description: >-
          The weighted correlation (φ) between the two judges being wrong. Near 0 they err apart, and a quorum can
          outvote either; near 1 it only repeats them. Null if either is never wrong. Trap: a wrong gold label is an
          error that all good judges share.
      - {name: error_correlation_low, data_type: double precision, description: "Lower end of the 95% interval."}
      - {name: error_correlation_high, data_type: double precision, description: "Upper end of the 95% interval."}
      - name: n_labels_needed
        data_type: bigint
        description: >-
          While the interval holds 0, the labels in all that would settle it four times in five if `kappa_delta` is
          the true difference: `n_labeled * (2.8 * se / kappa_delta)^2`. Null for a difference under 0.005.
      - name: calls_delta
        data_type: double precision
        description: >-
          The candidate's calls per 1,000 items minus the baseline's. Null in a stratum.
      - name: cost_delta
        data_type: double precision
        description: >-
          The candidate's US dollars per 1,000 items minus the baseline's. Null in a stratum, or if either is unknown.
      - name: caveat
        data_type: text
        description: >-
          As in `v_citation_judge_eval`, for either judge on the paired items. Also `gain_rests_on_failures`: the gain
          is clear only while the candidate's failed and missing items are left out.

  - name: v_citation_judge_changes
    description: >
      The items that a candidate fixed or broke. One row per ordered pair of judges and labelled item that both
      verified and just one got right. Read the `broken` rows by falling `weight`, and their rationales, before you
      promote.
    config: *public
    columns:
      - *suite
      - *level
      - *baseline
      - *candidate
      - {name: run_id, data_type: text, description: "The answer's id."}
      - {name: claim_id, data_type: text, description: "The claim's id, or null for a whole answer."}
      - {name: config, data_type: text, description: "The answer's config."}
      - {name: change, data_type: text, description: "`fixed` if only the candidate is right, else `broken`."}
      - name: weight
        data_type: double precision
        description: >-
          How many items this one stands for. Null if no draw asked for its label: it is then in no weighted figure.
      - {name: gold_label, data_type: text, description: "The gold label."}
      - {name: baseline_label, data_type: text, description: "The baseline's label."}
      - {name: candidate_label, data_type: text, description: "The candidate's label."}
      - {name: baseline_rationale, data_type: text, description: "The baseline's reasons."}
      - {name: candidate_rationale, data_type: text, description: "The candidate's reasons."}

  - name: v_citation_promotion_ladder
    description: >
      Which ways of judging have earned their place. One row per level and stage. Read down `stage_order`; each stage
      is tested on its own. The judge to beat is the var `citegauge_ladder_judge`, else the one in the first tier, else
      the one with the most verdicts. The config to beat is `citegauge_ladder_config`, else the second newest.
      Trap: `not_met` can mean too few labels, so look at the interval.
    config: *public
    columns:
      - *suite
      - *level
      - {name: stage_order, data_type: bigint, description: "From 1, in the order in which a team adopts the stages."}
      - {name: stage, data_type: text, description: "`judge_measured`, `prefilter`, `claimwise`, `quorum` or `recency`."}
      - {name: criterion, data_type: text, description: "What the stage must show, in words."}
      - {name: judge, data_type: text, description: "The judge that the stage tests. For `recency`, the config."}
      - {name: baseline, data_type: text, description: "The judge or config that it must beat, if any."}
      - {name: basis, data_type: text, description: "{{ doc('citegauge_basis') }}"}
      - {name: metric, data_type: text, description: "What `figure` is, such as `kappa` or `kappa_delta`."}
      - {name: figure, data_type: double precision, description: "The estimate that the criterion is about."}
      - {name: figure_low, data_type: double precision, description: "Lower end of the 95% interval."}
      - {name: figure_high, data_type: double precision, description: "Upper end of the 95% interval."}
      - name: status
        data_type: text
        description: >-
          `met`, `not_met`, or `no_data` if the figure is null or rests on labels that no draw asked for.
