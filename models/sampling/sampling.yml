models:
  - name: v_citation_gold_sample
    description: >
      The items drawn for labelling. One row per drawn item. The sample is enriched for errors, so a plain average
      over it describes no population: weight by `weight`. Do not show labelers the stratum, which gives the judge's
      verdict away.
    config: &public {materialized: citegauge_public, access: public, contract: {enforced: true}}
    columns:
      - {name: suite, data_type: text, description: "{{ doc('citegauge_suite') }}"}
      - {name: run_id, data_type: text, description: "The answer's id."}
      - {name: claim_id, data_type: text, description: "The claim's id, or null for a whole answer."}
      - {name: level, data_type: text, description: "{{ doc('citegauge_level') }}"}
      - name: cohort
        data_type: bigint
        description: >-
          The items that one draw saw first are one cohort, numbered from 1.
      - {name: stratum, data_type: text, description: "{{ doc('citegauge_stratum') }}"}
      - name: band
        data_type: bigint
        description: >-
          The finer cell within the stratum, by the judges' scores; 0 under the round-robin plan.
      - {name: batch, data_type: bigint, description: "The draw that took the item, from 1."}
      - name: weight
        data_type: double precision
        description: >-
          How many items this label stands for: its cell's size over the cell's drawn items with any label. Null
          until it is labelled.
      - name: gold_label
        data_type: text
        description: >-
          The label that counts. Null if there is none yet, or a dispute.
      - {name: status, data_type: text, description: "`unlabeled`, `labeled`, `model_labeled` or `disputed`."}
      - {name: sheet_order, data_type: bigint, description: "A shuffled order for a labelling sheet."}
