data_tests:
  - name: citegauge_gold_labels_are_known
    description: >
      A row of citation_gold has no run_id, or an unknown gold_label or labeler_kind.
      Mend the row, or load the spelling as one of label_aliases.
  - name: citegauge_keys_are_unique
    description: A key of runs, sources, claims, judges or the draws is null or repeated, which would count an item twice.
  - name: citegauge_verdicts_name_their_item
    description: A row of verdicts has no run_id or no judge.
