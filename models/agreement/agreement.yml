models:
  - name: v_citation_judge_eval
    description: >
      How well a judge agrees with the gold. One row per judge, level and slice. Start with `slice_by = 'all'`, and
      read `basis` and `caveat` before any figure, then `kappa` with its interval, then `coverage`. Estimates are
      weighted to the population and cover the items that the judge verified; TP, FP, FN and TN in the formulas are
      weighted totals. Undefined is null.
    config: &public {materialized: citegauge_public, access: public, contract: {enforced: true}}
    columns:
      - &suite {name: suite, data_type: text, description: "{{ doc('citegauge_suite') }}"}
      - &judge {name: judge, data_type: text, description: "The judge's name."}
      - &level {name: level, data_type: text, description: "{{ doc('citegauge_level') }}"}
      - &slice_by {name: slice_by, data_type: text, description: "{{ doc('citegauge_slice_by') }}"}
      - &slice {name: slice, data_type: text, description: "The config or stratum, `low_confidence`, or `all`."}
      - &basis {name: basis, data_type: text, description: "{{ doc('citegauge_basis') }}"}
      - &n_labeled
        name: n_labeled
        data_type: bigint
        description: >-
          Labelled items that the row rests on, unverifiable and disputed ones included.
      - &n_unverifiable
        name: n_unverifiable
        data_type: bigint
        description: >-
          Of those, the items whose gold is `unverifiable`. They are left out of every estimate.
      - &n_disputed
        name: n_disputed
        data_type: bigint
        description: >-
          Of those, the items whose labelers have no majority. They are left out of every estimate.
      - &n_not_covered
        name: n_not_covered
        data_type: bigint
        description: >-
          Items that the row says nothing about: those newer than the last draw or, under `labeled_only`, the
          unlabelled ones.
      - name: tp
        data_type: bigint
        description: >-
          Plain count: the judge and the gold both say supported. Trap: in a stratified sample, ratios of these
          counts are biased.
      - {name: fp, data_type: bigint, description: "Plain count: the judge says supported and the gold does not."}
      - {name: fn, data_type: bigint, description: "Plain count: the gold says supported and the judge does not."}
      - {name: tn, data_type: bigint, description: "Plain count: neither says supported."}
      - name: coverage
        data_type: double precision
        description: >-
          The weighted share of labelled items that the judge verified. Trap: a judge that fails on the hard items
          looks better on the rest, so distrust every other figure when this is under 0.95.
      - {name: coverage_low, data_type: double precision, description: "Lower end of the 95% interval."}
      - {name: coverage_high, data_type: double precision, description: "Upper end of the 95% interval."}
      - name: accuracy
        data_type: double precision
        description: >-
          (TP + TN) / all. Trap: where 93% is supported, a judge that always says yes scores 0.93.
      - {name: accuracy_low, data_type: double precision, description: "Lower end of the 95% interval."}
      - {name: accuracy_high, data_type: double precision, description: "Upper end of the 95% interval."}
      - name: precision_supported
        data_type: double precision
        description: >-
          TP / (TP + FP): how often a pass can be believed. Trap: it rises with the true support rate, whatever the
          judge does.
      - {name: precision_supported_low, data_type: double precision, description: "Lower end of the 95% interval."}
      - {name: precision_supported_high, data_type: double precision, description: "Upper end of the 95% interval."}
      - name: recall_supported
        data_type: double precision
        description: >-
          TP / (TP + FN): the share of good citations that the judge passes. Low means false alarms. Trap: always
          saying yes scores 1.
      - {name: recall_supported_low, data_type: double precision, description: "Lower end of the 95% interval."}
      - {name: recall_supported_high, data_type: double precision, description: "Upper end of the 95% interval."}
      - name: specificity
        data_type: double precision
        description: >-
          TN / (TN + FP): the share of bad citations that the judge catches. Trap: it rests on the few unsupported
          items, so mind the interval.
      - {name: specificity_low, data_type: double precision, description: "Lower end of the 95% interval."}
      - {name: specificity_high, data_type: double precision, description: "Upper end of the 95% interval."}
      - name: f1
        data_type: double precision
        description: >-
          2TP / (2TP + FP + FN), for the supported class. Trap: it ignores TN, so it stays high for a judge that
          catches nothing.
      - &f1_low {name: f1_low, data_type: double precision, description: "Lower end of the 95% interval."}
      - &f1_high {name: f1_high, data_type: double precision, description: "Upper end of the 95% interval."}
      - name: balanced_accuracy
        data_type: double precision
        description: >-
          (recall + specificity) / 2. Guessing scores 0.5 however lopsided the data is. Null unless the gold has
          both classes.
      - {name: balanced_accuracy_low, data_type: double precision, description: "Lower end of the 95% interval."}
      - {name: balanced_accuracy_high, data_type: double precision, description: "Upper end of the 95% interval."}
      - {name: kappa, data_type: double precision, description: "{{ doc('citegauge_kappa') }}"}
      - {name: kappa_low, data_type: double precision, description: "Lower end of the 95% interval."}
      - {name: kappa_high, data_type: double precision, description: "Upper end of the 95% interval."}
      - name: kappa_graded
        data_type: double precision
        description: >-
          Cohen's κ over the labels themselves, unweighted: `partial` against `hallucinated` is a disagreement.
          Trap: a yes-or-no judge cannot match graded gold, so compare it only between judges with the same labels.
      - {name: kappa_graded_low, data_type: double precision, description: "Lower end of the 95% interval."}
      - {name: kappa_graded_high, data_type: double precision, description: "Upper end of the 95% interval."}
      - name: ac1
        data_type: double precision
        description: >-
          Gwet's AC1: (accuracy - e) / (1 - e) with e = 2p(1 - p), where p is the mean of the judge's and the gold's
          support rates. Steadier than κ on lopsided data. Trap: there it is high even for a judge that always says
          yes.
      - {name: ac1_low, data_type: double precision, description: "Lower end of the 95% interval."}
      - {name: ac1_high, data_type: double precision, description: "Upper end of the 95% interval."}
      - name: unverified_gold_rate
        data_type: double precision
        description: >-
          The gold support rate among the items that the judge failed on or missed: what its failures hid.
      - {name: unverified_gold_rate_low, data_type: double precision, description: "Lower end of the 95% interval."}
      - {name: unverified_gold_rate_high, data_type: double precision, description: "Upper end of the 95% interval."}
      - name: failure_gap
        data_type: double precision
        description: >-
          `unverified_gold_rate` minus the gold support rate among the verified items. If the interval excludes 0,
          failures are not random, and dropping them biases the support rate.
      - {name: failure_gap_low, data_type: double precision, description: "Lower end of the 95% interval."}
      - {name: failure_gap_high, data_type: double precision, description: "Upper end of the 95% interval."}
      - {name: kappa_se, data_type: double precision, description: "The standard error of `kappa`."}
      - name: n_effective
        data_type: double precision
        description: >-
          The size of a simple random sample that would pin `accuracy` down as well.
      - name: n_labels_needed
        data_type: bigint
        description: >-
          Labels in all that would narrow `kappa` to plus or minus the var `citegauge_kappa_margin`, if drawn as
          those so far: `n_labeled * (1.96 * se / margin)^2`.
      - {name: calls_per_1000, data_type: double precision, description: "As in `v_citation_verdict_quality`."}
      - {name: cost_per_1000, data_type: double precision, description: "As in `v_citation_verdict_quality`."}
      - &caveat {name: caveat, data_type: text, description: "{{ doc('citegauge_caveat') }}"}

  - name: v_citation_support_estimate
    description: >
      The true support rate, from the gold alone, items with failed calls included. One row per level and slice.
      This is the figure to quote, unless `basis` is `labeled_only`.
    config: *public
    columns:
      - *suite
      - *level
      - *slice_by
      - *slice
      - *basis
      - {name: n_items, data_type: bigint, description: "Items in the slice."}
      - *n_labeled
      - *n_unverifiable
      - *n_disputed
      - *n_not_covered
      - name: support_rate
        data_type: double precision
        description: >-
          The weight of the items labelled supported over the weight of all items with a decided label. The interval
          is Wilson's, on `n_effective`. Trap: items whose gold is unverifiable or disputed are in neither.
      - {name: support_rate_low, data_type: double precision, description: "Lower end of the 95% interval."}
      - {name: support_rate_high, data_type: double precision, description: "Upper end of the 95% interval."}
      - {name: support_rate_se, data_type: double precision, description: "The standard error of `support_rate`."}
      - name: n_effective
        data_type: double precision
        description: >-
          The size of a simple random sample that would be as precise.
      - name: n_labels_needed
        data_type: bigint
        description: >-
          Labels in all that would narrow `support_rate` to plus or minus the var `citegauge_rate_margin`, if drawn
          as those so far: `n_labeled * (1.96 * se / margin)^2`.
      - *caveat

  - name: v_citation_confusion
    description: >
      The confusion matrix. One row per judge, level, slice and pair of labels that occurs. Read `weighted_share`
      for how common a mistake is, and `n` for how much evidence there is of it. Unverifiable and disputed gold is
      left out.
    config: *public
    columns:
      - *suite
      - *judge
      - *level
      - *slice_by
      - *slice
      - {name: judge_label, data_type: text, description: "The judge's label, or `failed` or `missing`."}
      - {name: gold_label, data_type: text, description: "The gold label."}
      - *basis
      - {name: n, data_type: bigint, description: "Plain count of labelled items."}
      - name: weighted_share
        data_type: double precision
        description: >-
          The pair's weight over the slice's; a slice's rows sum to 1. Null while a cell has no label.

  - name: v_citation_label_metrics
    description: >
      Each label against all the others. One row per judge, level, slice and label that either side used, over
      verified verdicts, weighted. Trap: a yes-or-no judge never says `partial`, so its recall there is 0 by
      construction.
    config: *public
    columns:
      - *suite
      - *judge
      - *level
      - *slice_by
      - *slice
      - {name: label, data_type: text, description: "The label."}
      - *basis
      - name: label_precision
        data_type: double precision
        description: >-
          Of the items that the judge gave this label, the share that the gold gives it too. Null if the judge never
          used it.
      - {name: label_precision_low, data_type: double precision, description: "Lower end of the 95% interval."}
      - {name: label_precision_high, data_type: double precision, description: "Upper end of the 95% interval."}
      - name: label_recall
        data_type: double precision
        description: >-
          Of the items with this gold label, the share that the judge gave it too. Null if the gold never has it.
      - {name: label_recall_low, data_type: double precision, description: "Lower end of the 95% interval."}
      - {name: label_recall_high, data_type: double precision, description: "Upper end of the 95% interval."}
      - name: f1
        data_type: double precision
        description: >-
          Twice the items where both give this label, over the sum of each side's uses of it.
      - *f1_low
      - *f1_high
