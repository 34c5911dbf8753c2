models:
  - name: v_citation_verdict_quality
    description: >
      What failed calls did to a judge's support rate. One row per judge, level and slice; needs no gold. Read
      `naive_support_rate` as what a dashboard shows, and `support_rate_min` to `support_rate_max` as all that the
      judge's verdicts can vouch for. These are counts of the judge's opinions, so they have no interval and say
      nothing of whether it is right: `v_citation_support_estimate` has the true rate.
    config: &public {materialized: citegauge_public, access: public, contract: {enforced: true}}
    columns:
      - &suite {name: suite, data_type: text, description: "{{ doc('citegauge_suite') }}"}
      - &judge {name: judge, data_type: text, description: "The judge's name."}
      - &level {name: level, data_type: text, description: "{{ doc('citegauge_level') }}"}
      - {name: slice_by, data_type: text, description: "{{ doc('citegauge_slice_by') }}"}
      - {name: slice, data_type: text, description: "The config or stratum, `low_confidence`, or `all`."}
      - {name: n_verdicts, data_type: bigint, description: "Items with a verdict row: `n_verified + n_failed`."}
      - {name: n_verified, data_type: bigint, description: "Items with a readable verdict from a call that succeeded."}
      - name: n_failed
        data_type: bigint
        description: >-
          Items on which every call failed: `ok` false, an `error`, a NaN, or nothing readable.
      - name: n_missing
        data_type: bigint
        description: >-
          Items with no row from this judge, in a config that it scored.
      - name: failure_rate
        data_type: double precision
        description: >-
          `n_failed / n_verdicts`. Trap: a tool that writes no row for a failed call shows up in `n_missing`
          instead.
      - name: naive_support_rate
        data_type: double precision
        description: >-
          Rows recorded as supported, failed ones included, over `n_verdicts`. Trap: it rises when a judge that
          fails open breaks, and falls when one that fails closed does.
      - name: verified_support_rate
        data_type: double precision
        description: >-
          Verified supported verdicts over `n_verified`; null if none is verified. Trap: calls seldom fail at
          random, so this can describe only the easy items.
      - name: inflation
        data_type: double precision
        description: >-
          `naive_support_rate - verified_support_rate`. Above 0, failed calls were counted as passes; below 0, as
          fails.
      - name: support_rate_min
        data_type: double precision
        description: >-
          The rate if every failed and missing item is unsupported: supported over `n_verdicts + n_missing`.
      - name: support_rate_max
        data_type: double precision
        description: >-
          The rate if every failed and missing item is supported.
      - {name: n_failed_open, data_type: bigint, description: "Failed verdicts that were recorded as supported."}
      - name: n_failed_attempts
        data_type: bigint
        description: >-
          Failed calls, counting those that a retry later mended.
      - name: calls_per_1000
        data_type: double precision
        description: >-
          Calls, retries included, per 1,000 items with a verdict.
      - name: cost_per_1000
        data_type: double precision
        description: >-
          US dollars, retries included, per 1,000 items whose cost is known.

  - name: v_citation_failure_causes
    description: >
      Why calls failed. One row per judge, level and cause, counting every failed call, retried or not. Mend the
      largest cause first. The errors' own text is left out, since it can quote a prompt or a key; it is in
      `verdicts.error`.
    config: *public
    columns:
      - *suite
      - *judge
      - *level
      - name: cause
        data_type: text
        description: >-
          From the error's words: `quota`, `rate_limit`, `timeout`, `auth`, `too_long`, `refusal`,
          `unreadable_reply`, `server_error`, `connection` or `other_error`. With no error: `not_ok`,
          `not_a_number`, `unknown_label` (load `label_aliases` to mend it) or `empty_verdict`.
      - {name: n_calls, data_type: bigint, description: "Failed calls with this cause."}
      - name: n_recorded_supported
        data_type: bigint
        description: >-
          Of those, the calls that were recorded as supported.
      - {name: share, data_type: double precision, description: "`n_calls` over all of the judge's failed calls."}
