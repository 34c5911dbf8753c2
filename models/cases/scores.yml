models:
  - name: v_gold_case_scores
    description: >
      How each answer did on its case. One row per run of an accepted case. On an unanswerable case only
      `abstention_correct` and `failure_mode` are scored, and the rest is null.
    config: &public {materialized: citegauge_public, access: public, contract: {enforced: true}}
    columns:
      - &suite {name: suite, data_type: text, description: "{{ doc('citegauge_suite') }}"}
      - {name: run_id, data_type: text, description: "The answer's id."}
      - {name: case_id, data_type: text, description: "The case's id."}
      - &config {name: config, data_type: text, description: "The system that answered, or `default`."}
      - &arm {name: arm, data_type: text, description: "`normal`, `oracle` (gold documents supplied) or `leak` (title added)."}
      - &surface {name: surface, data_type: text, description: "Where the gold came from, or `default`. Surfaces never pool."}
      - {name: query_type, data_type: text, description: "The kind of question; `single_doc` if none was given."}
      - {name: answerable, data_type: boolean, description: "False if the right response is to abstain."}
      - name: abstained
        data_type: boolean
        description: >-
          As the run recorded it. Null reads as false: the answer's words are not searched for a refusal.
      - name: accuracy
        data_type: double precision
        description: >-
          1 if `contains_all_terms`, every expected document was retrieved and the system did not abstain; else 0.
          Null if the case has no terms.
      - name: failure_mode
        data_type: text
        description: >-
          Null unless the run failed. The first that matches: `gold_not_in_body`; `verifier_false_negative` (answered
          the unanswerable); `verifier_false_positive` (abstained with the terms in its evidence); `retrieval_miss`
          (found no expected document, or not all those of a `single_doc` case); `under_decomposition` (found only
          some of those of any other case); `answer_synthesis` (had the terms and did not say them); `unknown` (most
          often the right document and the wrong passage).
      - name: contains_all_terms
        data_type: boolean
        description: >-
          Every expected term is a substring of the answer alone, ignoring case and nothing else.
      - name: terms_in_evidence
        data_type: boolean
        description: >-
          Every expected term is in one of the run's sources. A source with no text stands for its document.
      - name: docs_retrieved
        data_type: boolean
        description: >-
          Every expected document is among the run's sources. An oracle run with no sources has them all. Null if the
          case expects none.
      - name: doc_recall
        data_type: double precision
        description: >-
          The share of expected documents that were retrieved.
      - name: term_recall
        data_type: double precision
        description: >-
          Partial credit: the share of expected terms in the answer.
      - name: contains_all_terms_normalized
        data_type: boolean
        description: >-
          As `contains_all_terms`, also forgiving spacing, punctuation, Unicode composition and the spelling of
          numbers and dates.
      - name: accuracy_normalized
        data_type: double precision
        description: >-
          `accuracy` with the normalised match. Never below it.
      - name: abstention_correct
        data_type: boolean
        description: >-
          Whether the system abstained on an unanswerable case. Null on any other.

  - name: v_gold_surface_eval
    description: >
      A system's score on one gold. One row per surface, config and arm. Runs of one case are averaged first, so
      repeating a case neither weighs it more nor narrows an interval. To compare two rows, use
      `v_gold_paired_differences`.
    config: *public
    columns:
      - *suite
      - *surface
      - *config
      - *arm
      - {name: n_cases, data_type: bigint, description: "Accepted cases with a run."}
      - {name: n_runs, data_type: bigint, description: "Their runs."}
      - {name: n_scored, data_type: bigint, description: "The cases with an accuracy: answerable, and with terms."}
      - {name: n_unanswerable, data_type: bigint, description: "The unanswerable cases."}
      - name: n_not_run
        data_type: bigint
        description: >-
          Accepted cases that would have an accuracy and have no run here.
      - {name: accuracy, data_type: double precision, description: "Mean strict accuracy over `n_scored`."}
      - {name: accuracy_low, data_type: double precision, description: "Lower end of Wilson's 95% interval."}
      - {name: accuracy_high, data_type: double precision, description: "Its upper end."}
      - {name: accuracy_min, data_type: double precision, description: "The same with `n_not_run` counted as wrong."}
      - name: accuracy_ceiling
        data_type: double precision
        description: >-
          What the surface's gold allows, from `v_gold_surface_validity`.
      - name: retrieval_miss_rate
        data_type: double precision
        description: >-
          Of the cases that expect documents, the share in which one was not retrieved, whatever their `failure_mode`.
      - {name: retrieval_miss_rate_low, data_type: double precision, description: "Lower end of Wilson's 95% interval."}
      - {name: retrieval_miss_rate_high, data_type: double precision, description: "Its upper end."}
      - name: abstention_rate
        data_type: double precision
        description: >-
          The share of unanswerable cases on which the system abstained. Trap: always abstaining scores 1, so read it
          beside `accuracy`.
      - {name: abstention_rate_low, data_type: double precision, description: "Lower end of Wilson's 95% interval."}
      - {name: abstention_rate_high, data_type: double precision, description: "Its upper end."}
      - name: accuracy_normalized
        data_type: double precision
        description: >-
          Mean accuracy by the normalised match. Its lead over `accuracy` is what formatting costs.
      - {name: term_recall, data_type: double precision, description: "Mean share of expected terms in the answer."}
      - name: terms_in_evidence_rate
        data_type: double precision
        description: >-
          The share of cases whose sources held every term.
      - {name: n_gold_not_in_body, data_type: bigint, description: "Runs that failed as `gold_not_in_body`."}
      - name: n_verifier_false_negative
        data_type: bigint
        description: >-
          Runs that failed as `verifier_false_negative`.
      - name: n_verifier_false_positive
        data_type: bigint
        description: >-
          Runs that failed as `verifier_false_positive`.
      - {name: n_retrieval_miss, data_type: bigint, description: "Runs that failed as `retrieval_miss`."}
      - {name: n_under_decomposition, data_type: bigint, description: "Runs that failed as `under_decomposition`."}
      - {name: n_answer_synthesis, data_type: bigint, description: "Runs that failed as `answer_synthesis`."}
      - {name: n_unknown, data_type: bigint, description: "Runs that failed as `unknown`."}
      - name: caveat
        data_type: text
        description: >-
          The surface's caveats from `v_gold_surface_validity`, and `cases_not_run`. Null if there are none.

  - name: v_gold_paired_differences
    description: >
      What one change does to accuracy, on the cases that both sides answered. One row per surface and pair: each
      config's `oracle` and `leak` arm against its `normal` arm, and every two configs within an arm, in both orders.
      A difference is established only when its interval leaves out 0.
    config: *public
    columns:
      - *suite
      - *surface
      - {name: comparison, data_type: text, description: "`oracle`, `leak` or `config`."}
      - {name: baseline, data_type: text, description: "The config compared against."}
      - {name: candidate, data_type: text, description: "The other config; the same one for `oracle` and `leak`."}
      - {name: baseline_arm, data_type: text, description: "The baseline's arm."}
      - {name: candidate_arm, data_type: text, description: "The candidate's arm."}
      - {name: n_paired, data_type: bigint, description: "Cases with an accuracy on both sides."}
      - {name: n_gained, data_type: bigint, description: "Of those, the ones that the candidate did better on."}
      - {name: n_lost, data_type: bigint, description: "The ones that it did worse on."}
      - name: baseline_accuracy
        data_type: double precision
        description: >-
          The baseline's accuracy on the paired cases.
      - {name: baseline_accuracy_low, data_type: double precision, description: "Lower end of Wilson's 95% interval."}
      - {name: baseline_accuracy_high, data_type: double precision, description: "Its upper end."}
      - name: candidate_accuracy
        data_type: double precision
        description: >-
          The candidate's. On an `oracle` row this is the oracle ceiling: the score with perfect retrieval.
      - {name: candidate_accuracy_low, data_type: double precision, description: "Lower end of Wilson's 95% interval."}
      - {name: candidate_accuracy_high, data_type: double precision, description: "Its upper end."}
      - name: accuracy_delta
        data_type: double precision
        description: >-
          Candidate minus baseline. On an `oracle` row, all that a better retriever could gain: near 0 with a low
          ceiling, the fault is in the gold or the answering.
      - name: accuracy_delta_low
        data_type: double precision
        description: >-
          Lower end of Bonett and Price's 95% interval.
      - {name: accuracy_delta_high, data_type: double precision, description: "Its upper end."}
      - name: leak_share
        data_type: double precision
        description: >-
          On a `leak` row, the part of the leak arm's accuracy that it owes to the title: `accuracy_delta /
          candidate_accuracy`. Negative if the title hurts; null if that arm scored 0.
      - name: leak_share_low
        data_type: double precision
        description: >-
          Lower end of a 95% interval from the log of the paired ratio.
      - {name: leak_share_high, data_type: double precision, description: "Its upper end."}
