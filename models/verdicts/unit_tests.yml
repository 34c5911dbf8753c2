unit_tests:
  - name: failed_call_is_not_a_pass
    model: int_citegauge__calls
    given:
      - input: ref('stg_citegauge__verdicts')
        rows:
          - {run_id: fine, suite: s, judge: j, label: pass}
          - {run_id: error, suite: s, judge: j, label: pass, error: HTTP 429}
          - {run_id: not_ok, suite: s, judge: j, supported: true, ok: false}
          - {run_id: nan, suite: s, judge: j, score: NaN}
          - {run_id: silent, suite: s, judge: j}
          - {run_id: at_threshold, suite: s, judge: j, score: 0.5}
      - input: ref('int_citegauge__judge_labels')
        rows:
          - {suite: s, judge: j, written: pass, label: supported, threshold: 0.5}
          - {suite: s, judge: j, written: "", threshold: 0.5}
    expect:
      rows:
        - {run_id: fine, label: supported, recorded_label: supported, failure: null}
        - {run_id: error, label: failed, recorded_label: supported, failure: error}
        - {run_id: not_ok, label: failed, recorded_label: supported, failure: not_ok}
        - {run_id: nan, label: failed, recorded_label: null, failure: not_a_number}
        - {run_id: silent, label: failed, recorded_label: null, failure: empty_verdict}
        - {run_id: at_threshold, label: supported, recorded_label: supported, failure: null}

  - name: own_spelling_comes_before_a_built_in_one
    model: int_citegauge__label_meanings
    given:
      - input: ref('stg_citegauge__label_aliases')
        rows:
          - {alias: Mostly OK, label: supported}
      - input: ref('citegauge_label_spellings')
        rows:
          - {spelling: mostly_ok, label: partial}
          - {spelling: wrong, label: unsupported}
    expect:
      rows:
        - {spelling: mostlyok, label: supported}
        - {spelling: wrong, label: unsupported}
