models:
  - name: v_citation_probe_misses
    description: >
      A judge's blind spots, on the claims that `citegauge cases probes` built with a known label. One row per judge,
      level and kind of probe. A miss is a false claim accepted or a true one rejected. Probes are cleaner than real
      answers, so a high rate shows a fault and a low one proves no fitness.
    config: {materialized: citegauge_public, access: public, contract: {enforced: true}}
    columns:
      - {name: suite, data_type: text, description: "{{ doc('citegauge_suite') }}"}
      - {name: judge, data_type: text, description: "The judge's name."}
      - {name: level, data_type: text, description: "{{ doc('citegauge_level') }}"}
      - name: probe_kind
        data_type: text
        description: >-
          `verbatim`, `two_source`, `wrong_source`, `altered_number`, `half_supported`, `invented` or `stale_source`.
          The last is out of date and yet supported, so a miss there is a judge that mixes recency into support.
      - {name: gold_label, data_type: text, description: "The right label."}
      - {name: n_probes, data_type: bigint, description: "Probes of this kind: the sum of the next four."}
      - {name: n_caught, data_type: bigint, description: "Verified verdicts on the right side of supported."}
      - {name: n_missed, data_type: bigint, description: "Verified verdicts on the wrong side."}
      - name: n_failed
        data_type: bigint
        description: >-
          Probes on which every call failed. Never a catch, whatever was recorded.
      - {name: n_missing, data_type: bigint, description: "Probes with no verdict from this judge."}
      - {name: n_same_label, data_type: bigint, description: "Verdicts that gave exactly `gold_label`."}
      - name: miss_rate
        data_type: double precision
        description: >-
          `n_missed / (n_caught + n_missed)`; null if no verdict is verified.
      - {name: miss_rate_low, data_type: double precision, description: "Lower end of Wilson's 95% interval."}
      - {name: miss_rate_high, data_type: double precision, description: "Its upper end."}
      - name: miss_rate_max
        data_type: double precision
        description: >-
          The share not caught: failed and missing probes count as misses.
      - name: caveat
        data_type: text
        description: >-
          `partial_coverage` if the judge verified under 95% of these probes: then go by `miss_rate_max`.
