models:
  - name: v_citation_judge_queue
    description: >
      What each judge has still to be called on. One row per judge in `judges` and item that has text and no verified
      verdict from it. Take a judge's rows by `queue_order`. A judge after the first tier gets only the low-confidence
      items, and a claim that the prefilter rejects is here only if it is drawn.
    config: &public {materialized: citegauge_public, access: public, contract: {enforced: true}}
    columns:
      - &suite {name: suite, data_type: text, description: "{{ doc('citegauge_suite') }}"}
      - {name: judge, data_type: text, description: "The judge to call."}
      - &level {name: level, data_type: text, description: "{{ doc('citegauge_level') }}"}
      - &run_id {name: run_id, data_type: text, description: "The answer's id."}
      - &claim_id {name: claim_id, data_type: text, description: "The claim's id, or null for a whole answer."}
      - {name: tier, data_type: bigint, description: "The judge's tier, if it has one."}
      - name: reason
        data_type: text
        description: >-
          `unjudged`, or `retry` if all of this judge's calls failed. For the second tier, the `reason` in
          `v_citation_low_confidence`. For a later one, `no_quorum`.
      - name: is_drawn
        data_type: boolean
        description: >-
          Whether the item is in the sample or has a label. These items alone are enough to measure the judge.
      - {name: n_failed_attempts, data_type: bigint, description: "This judge's failed calls on the item so far."}
      - name: queue_order
        data_type: bigint
        description: >-
          From 1 for each judge: drawn items first, then the least tried, then a fixed shuffle.

  - name: v_citation_low_confidence
    description: >
      The items whose first verdict is in doubt, and what the quorum made of them. One row per item in the
      `low_confidence` slice, with or without text. Empty unless a judge has a `tier`. Rows whose `quorum_label` stays
      `failed` are the ones to show a person.
    config: *public
    columns:
      - *suite
      - *level
      - *run_id
      - *claim_id
      - name: reason
        data_type: text
        description: >-
          One of `call_failed`, `near_threshold`, `low_confidence`, `judges_disagree` (within the first tier) and
          `prefilter_disagrees` (it rejects or suspects a claim that the judge supports).
      - {name: first_label, data_type: text, description: "The first judge's label, or `failed`."}
      - name: quorum_label
        data_type: text
        description: >-
          The label at the first tier that reached a quorum, or `failed` while none has.
      - {name: n_for, data_type: bigint, description: "Families that voted supported."}
      - {name: n_against, data_type: bigint, description: "Families that voted not supported."}

  - name: int_citegauge__first_verdicts
    description: One row per item that the first tier was called on, with any reason to doubt its verdict.
    columns:
      - {name: suite, data_type: text}
      - {name: run_id, data_type: text}
      - {name: claim_key, data_type: text}
      - {name: level, data_type: text}
      - {name: label, data_type: text}
      - {name: rationale, data_type: text}
      - {name: n_calls, data_type: bigint}
      - {name: n_failed_calls, data_type: bigint}
      - {name: cost_usd, data_type: double precision}
      - {name: judged_at, data_type: timestamp}
      - {name: is_rejected, data_type: boolean}
      - {name: doubt, data_type: text}

  - name: int_citegauge__panel_verdicts
    description: One row per item for each of the judges `quorum` and `cascade`.
    columns:
      - {name: suite, data_type: text}
      - {name: run_id, data_type: text}
      - {name: claim_key, data_type: text}
      - {name: judge, data_type: text}
      - {name: label, data_type: text}
      - {name: score, data_type: double precision}
      - {name: rationale, data_type: text}
      - {name: n_calls, data_type: bigint}
      - {name: n_failed_calls, data_type: bigint}
      - {name: cost_usd, data_type: double precision}
      - {name: judged_at, data_type: timestamp}
