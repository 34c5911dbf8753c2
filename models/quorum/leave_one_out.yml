models:
  - name: v_citation_leave_one_out_queue
    description: >
      The calls that `citation_precision` still needs. One row per judge in `judges`, item that it found supported and
      that cites several sources, and source to hold back. `citegauge judge --leave-one-out` takes it by `queue_order`.
    config:
      materialized: citegauge_public
      access: public
      contract: {enforced: true}
      meta:
        only_if: select 1 from judges where exists (select 1 from runs union all select 1 from claims)
    columns:
      - {name: suite, data_type: text, description: "{{ doc('citegauge_suite') }}"}
      - {name: judge, data_type: text, description: "The judge to call."}
      - {name: level, data_type: text, description: "{{ doc('citegauge_level') }}"}
      - {name: run_id, data_type: text, description: "The answer's id."}
      - {name: claim_id, data_type: text, description: "The claim's id, or null for a whole answer."}
      - {name: without_source_id, data_type: text, description: "The cited source to hold back."}
      - {name: is_drawn, data_type: boolean, description: "Whether the item is in the sample or has a label."}
      - {name: n_failed_attempts, data_type: bigint, description: "This judge's failed tries at this call so far."}
      - name: queue_order
        data_type: bigint
        description: "From 1 for each judge: drawn items first, then the least tried, then a fixed shuffle of answers."
