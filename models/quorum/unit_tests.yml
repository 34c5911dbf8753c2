unit_tests:
  - name: quorum_is_a_strict_majority_of_two_families_or_more
    model: int_citegauge__quorums
    given:
      - input: ref('stg_citegauge__judges')
        rows: [{judge: a, family: a}]
      - input: ref('int_citegauge__first_verdicts')
        rows: []
      - input: ref('int_citegauge__panel_calls')
        format: csv
        rows: |
          suite,claim_key,stage,run_id,family,label
          s,c,1,siblings vote once,a,supported
          s,c,1,siblings vote once,a,supported
          s,c,1,siblings vote once,a,supported
          s,c,1,siblings vote once,b,unsupported
          s,c,1,siblings vote once,c,unsupported
          s,c,1,one family,a,supported
          s,c,1,one family,a,supported
          s,c,1,tie,a,supported
          s,c,1,tie,b,unsupported
          s,c,1,failed call,a,supported
          s,c,1,failed call,b,failed
          s,c,1,no family,a,supported
          s,c,1,no family,,supported
          s,c,1,split family,a,supported
          s,c,1,split family,a,unsupported
          s,c,1,split family,b,supported
          s,c,1,side before label,a,supported
          s,c,1,side before label,b,supported
          s,c,1,side before label,c,hallucinated
          s,c,1,side before label,d,hallucinated
          s,c,1,side before label,e,misattributed
    expect:
      rows:
        - {run_id: siblings vote once, label: unsupported, n_for: 1, n_against: 2}
        - {run_id: one family, label: failed, n_for: 1, n_against: 0}
        - {run_id: tie, label: failed, n_for: 1, n_against: 1}
        - {run_id: failed call, label: failed, n_for: 1, n_against: 0}
        - {run_id: no family, label: failed, n_for: 1, n_against: 0}
        - {run_id: split family, label: failed, n_for: 1, n_against: 0}
        - {run_id: side before label, label: hallucinated, n_for: 2, n_against: 3}

  - name: doubt_is_read_on_the_judges_own_scale
    model: int_citegauge__panel_calls
    given:
      - input: ref('stg_citegauge__judges')
        rows: [{judge: unit, tier: 1}, {judge: percent, tier: 1, threshold: 50}]
      - input: ref('int_citegauge__loaded_verdicts')
        rows:
          - {<<: &unit {suite: s, claim_key: c, without_source_id: "", judge: unit, label: supported}, run_id: sure, score: 0.6, confidence: 1}
          - {<<: *unit, run_id: near, score: 0.55, confidence: 0.7}
          - {<<: *unit, run_id: unsure, confidence: 0.6}
          - {<<: *unit, run_id: stray percent, confidence: 95}
          - {<<: *unit, run_id: silent}
          - {<<: *unit, run_id: broken, label: failed}
          - {<<: *unit, judge: percent, run_id: "70 of 100", score: 100, confidence: 70}
          - {<<: *unit, judge: percent, run_id: "55 of 100", score: 55, confidence: 90}
          - {<<: *unit, judge: percent, run_id: "1 of 100", confidence: 1}
          - {<<: *unit, judge: percent, run_id: negative, confidence: -1}
          - {<<: *unit, judge: no row, run_id: left out}
    expect:
      rows:
        - {run_id: sure, doubt: null}
        - {run_id: near, doubt: near_threshold}
        - {run_id: unsure, doubt: low_confidence}
        - {run_id: stray percent, doubt: null}
        - {run_id: silent, doubt: null}
        - {run_id: broken, doubt: call_failed}
        - {run_id: "70 of 100", doubt: null}
        - {run_id: "55 of 100", doubt: near_threshold}
        - {run_id: "1 of 100", doubt: low_confidence}
        - {run_id: negative, doubt: low_confidence}
