models:
  - name: v_citation_score_eval
    description: >
      How much a judge's scores know, whatever its threshold. One row per judge and level that has labelled scores,
      weighted as its `all` row in `v_citation_judge_eval`. Move to `best_threshold` only if `kappa_cross_fitted`
      beats `kappa_now`, and confirm it on a later batch.
    config: &public {materialized: citegauge_public, access: public, contract: {enforced: true}}
    columns:
      - &suite {name: suite, data_type: text, description: "{{ doc('citegauge_suite') }}"}
      - &judge {name: judge, data_type: text, description: "The judge's name."}
      - &level {name: level, data_type: text, description: "{{ doc('citegauge_level') }}"}
      - {name: basis, data_type: text, description: "{{ doc('citegauge_basis') }}"}
      - {name: n_labeled, data_type: bigint, description: "Items with a score and a decided label."}
      - name: auc
        data_type: double precision
        description: >-
          The chance that a supported item outscores an unsupported one, ties counting half. 0.5 is guessing. Null
          unless the gold has both classes.
      - name: brier_score
        data_type: double precision
        description: >-
          The mean of (score - gold)^2, with gold as 1 or 0; lower is better. Null unless the scores lie from 0 to
          1.
      - name: kappa_now
        data_type: double precision
        description: >-
          κ of the judge's verdicts as they stand, on these items.
      - name: best_threshold
        data_type: double precision
        description: >-
          The score that gives the highest κ on all of these labels.
      - name: kappa_cross_fitted
        data_type: double precision
        description: >-
          κ when each of five folds is judged by the best threshold of the other four: what tuning can be expected
          to give on new items. Null if some fold leaves one class only.

  - name: v_citation_threshold_sweep
    description: >
      What each threshold would give. One row per judge, level and labelled score, weighted. Trap: its best row is
      tuned on these very labels and flatters the judge; quote `v_citation_score_eval.kappa_cross_fitted`.
    config: *public
    columns:
      - *suite
      - *judge
      - *level
      - {name: threshold, data_type: double precision, description: "A score at or above this counts as supported."}
      - {name: judged_support_rate, data_type: double precision, description: "The share of items that would pass."}
      - {name: accuracy, data_type: double precision, description: "(TP + TN) / all."}
      - {name: precision_supported, data_type: double precision, description: "TP / (TP + FP)."}
      - {name: recall_supported, data_type: double precision, description: "TP / (TP + FN)."}
      - {name: specificity, data_type: double precision, description: "TN / (TN + FP)."}
      - {name: kappa, data_type: double precision, description: "Cohen's κ."}

  - name: v_citation_calibration
    description: >
      Whether a score can be read as a probability. One row per judge, level and tenth of the score's range that
      holds a label, weighted. A calibrated judge has `support_rate` near `mean_score` in every row.
    config: *public
    columns:
      - *suite
      - *judge
      - *level
      - {name: score_from, data_type: double precision, description: "The lowest score in the bin."}
      - {name: score_to, data_type: double precision, description: "Where the next bin begins."}
      - {name: n_labeled, data_type: bigint, description: "Labelled items in the bin."}
      - {name: weighted_share, data_type: double precision, description: "The bin's share of the judge's scored items."}
      - {name: mean_score, data_type: double precision, description: "The mean score in the bin."}
      - name: support_rate
        data_type: double precision
        description: >-
          The gold support rate in the bin. The interval is Wilson's on Kish's effective size, and takes claims as
          independent.
      - {name: support_rate_low, data_type: double precision, description: "Lower end of the 95% interval."}
      - {name: support_rate_high, data_type: double precision, description: "Upper end of the 95% interval."}
