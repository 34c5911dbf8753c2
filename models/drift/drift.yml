models:
  - name: v_citation_hidden_failures
    description: >
      Verdicts that claim success while their rationale begins like a parse or API error. One row per such verdict.
      They still count as verified everywhere, since the words are only a sign: look at a few, and if they are
      failures, store an `error` for them.
    config: &public {materialized: citegauge_public, access: public, contract: {enforced: true}}
    columns:
      - &suite {name: suite, data_type: text, description: "{{ doc('citegauge_suite') }}"}
      - &judge {name: judge, data_type: text, description: "The judge's name."}
      - &level {name: level, data_type: text, description: "{{ doc('citegauge_level') }}"}
      - {name: run_id, data_type: text, description: "The answer's id."}
      - {name: claim_id, data_type: text, description: "The claim's id, or null for a whole answer."}
      - {name: label, data_type: text, description: "The label that was recorded."}
      - {name: reads_as, data_type: text, description: "`unreadable_reply` or `api_error`."}

  - name: v_citation_drift
    description: >
      A judge's rates by day, against its 14 days with verdicts before. One row per judge, level, slice (`all` or
      `config`) and day; undated verdicts are left out. A flag says that something changed, not whether it was the
      judge, the system or the traffic: if `all` shifts and no config does, it was the mix of configs.
    config: *public
    columns:
      - *suite
      - *judge
      - *level
      - {name: slice_by, data_type: text, description: "{{ doc('citegauge_slice_by') }}"}
      - {name: slice, data_type: text, description: "The config or stratum, or `all`."}
      - {name: day, data_type: date, description: "The UTC day of `judged_at`, else of `answered_at`."}
      - {name: n_verdicts, data_type: bigint, description: "Items judged that day."}
      - {name: n_verified, data_type: bigint, description: "Of those, the verified ones."}
      - {name: failure_rate, data_type: double precision, description: "Failed verdicts over `n_verdicts`."}
      - name: failure_rate_baseline
        data_type: double precision
        description: >-
          The same over the earlier days, pooled.
      - name: is_failure_shift
        data_type: boolean
        description: >-
          True if the rate left its baseline by at least the var `citegauge_min_shift` and by 3.29 standard errors,
          widened by how much the baseline's own days vary. Null with no baseline.
      - {name: support_rate, data_type: double precision, description: "Supported verdicts over `n_verified`."}
      - name: support_rate_baseline
        data_type: double precision
        description: >-
          The same over the earlier days, pooled.
      - {name: is_support_shift, data_type: boolean, description: "As `is_failure_shift`, for `support_rate`."}
