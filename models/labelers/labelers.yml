models:
  - name: v_citation_labeler_agreement
    description: >
      How well people agree with each other. One row per level, over the items that two or more people gave a
      decided label; a model's labels are left out. Below about 0.67, mend the labelling guide before you judge a
      judge by this gold. Unweighted: a stratified sample is rich in hard items, so it reads low.
    config: &public {materialized: citegauge_public, access: public, contract: {enforced: true}}
    columns:
      - &suite {name: suite, data_type: text, description: "{{ doc('citegauge_suite') }}"}
      - &level {name: level, data_type: text, description: "{{ doc('citegauge_level') }}"}
      - {name: n_items, data_type: bigint, description: "Items with decided labels from two or more people."}
      - {name: n_labelers, data_type: bigint, description: "The people who labelled them."}
      - name: krippendorff_alpha
        data_type: double precision
        description: >-
          Krippendorff's nominal α: 1 - observed disagreement / the disagreement expected by chance. Null if only
          one label was ever used.
      - name: krippendorff_alpha_supported
        data_type: double precision
        description: >-
          The same, for supported against not.
      - name: agreement_rate
        data_type: double precision
        description: >-
          The share of pairs of labels on one item that are equal. Trap: chance alone makes it high on lopsided
          data.

  - name: v_citation_labeler_pairs
    description: >
      Each labeler against each other one, models included. One row per level and ordered pair, over the items that
      both gave a decided label, unweighted. Someone who is low against everyone reads the guide differently.
    config: *public
    columns:
      - *suite
      - *level
      - {name: labeler, data_type: text, description: "A labeler. A model's name ends in ` (model)`."}
      - {name: other_labeler, data_type: text, description: "The other labeler."}
      - {name: n_items, data_type: bigint, description: "Items that both labelled."}
      - name: kappa
        data_type: double precision
        description: >-
          Cohen's κ for supported against not. Null if both used one and the same class.
      - {name: kappa_graded, data_type: double precision, description: "Cohen's κ over the labels themselves."}
      - name: agreement_rate
        data_type: double precision
        description: >-
          The share of those items on which their labels are equal.

  - name: v_citation_disputes
    description: >
      The items whose labelers have no majority, and which are therefore left out of every estimate. One row per
      item and labeler. Another label, or a changed one, settles an item.
    config: *public
    columns:
      - *suite
      - {name: run_id, data_type: text, description: "The answer's id."}
      - {name: claim_id, data_type: text, description: "The claim's id, or null for a whole answer."}
      - *level
      - {name: labeler, data_type: text, description: "Who gave the label."}
      - {name: label, data_type: text, description: "That labeler's newest label."}

  - name: v_citation_judge_ceiling
    description: >
      A judge beside the people's own agreement. One row per judge and level, over the items that the judge verified
      and two or more people labelled, unweighted. When `judge_kappa` nears `people_kappa`, the judge is as good as
      a second person, and further gains are mostly noise in the gold.
    config: *public
    columns:
      - *suite
      - {name: judge, data_type: text, description: "The judge's name."}
      - *level
      - {name: n_items, data_type: bigint, description: "Items behind both figures."}
      - name: judge_kappa
        data_type: double precision
        description: >-
          Cohen's κ, for supported against not, between the judge and one of the item's people taken at random.
      - name: people_kappa
        data_type: double precision
        description: >-
          The same between two of the item's people taken at random.
