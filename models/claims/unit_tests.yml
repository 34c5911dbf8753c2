unit_tests:
  - name: an_answer_is_as_good_as_its_worst_claim
    model: int_citegauge__claimwise_verdicts
    given:
      - input: ref('int_citegauge__entailment')
        format: csv
        rows: |
          run_id,level,judge,n_claims,n_entailed,n_partial,n_misattributed,n_hallucinated,n_failed
          all supported,claim,j,2,2,0,0,0,0
          one partial,claim,j,2,1,1,0,0,0
          two faults,claim,j,2,0,0,1,1,0
          one open,claim,j,2,1,0,0,0,1
          open but decided,claim,j,2,0,1,0,0,1
          judged whole,answer,j,1,1,0,0,0,0
    expect:
      rows:
        - {run_id: all supported, judge: j+claimwise, label: supported}
        - {run_id: one partial, judge: j+claimwise, label: partial}
        - {run_id: two faults, judge: j+claimwise, label: hallucinated}
        - {run_id: one open, judge: j+claimwise, label: failed}
        - {run_id: open but decided, judge: j+claimwise, label: partial}

  - name: evidence_is_a_successful_call_with_a_result
    model: int_citegauge__traces
    given:
      - input: ref('stg_citegauge__tool_calls')
        rows:
          - {suite: s, run_id: retried, ok: false, result: timeout}
          - {suite: s, run_id: retried, ok: true, result: Tea is hot.}
          - {suite: s, run_id: failed, ok: false, result: Tea is hot.}
          - {suite: s, run_id: empty list, ok: true, result: "[]"}
          - {suite: s, run_id: no result, ok: true}
          - {suite: results not stored, run_id: cannot tell, ok: true}
    expect:
      rows:
        - {run_id: retried, has_evidence: true}
        - {run_id: failed, has_evidence: false}
        - {run_id: empty list, has_evidence: false}
        - {run_id: no result, has_evidence: false}
        - {run_id: cannot tell, has_evidence: null}

  - name: a_marker_binds_only_within_its_own_answer
    model: int_citegauge__citations
    given:
      - input: ref('int_citegauge__markers')
        format: csv
        rows: |
          suite,run_id,claim_key,marker,is_sure,name,short_name
          s,a,bound,[1],true,1,1
          s,a,by number,[doc1],true,doc1,1
          s,a,dangling,[2],true,2,2
          s,a,not a citation,[sic],false,sic,sic
      - input: ref('int_citegauge__sources')
        rows:
          - {suite: s, run_id: a, source_id: "1"}
          - {suite: s, run_id: b, source_id: "2"}
      - {input: ref('stg_citegauge__sources'), rows: []}
      # dbt cannot type a null array on PostgreSQL, so this one is given in SQL.
      - input: ref('int_citegauge__claim_texts')
        format: sql
        rows: select '' as suite, '' as run_id, '' as claim_key, cast(null as text[]) as source_ids where false
    expect:
      rows:
        - {claim_key: bound, source_id: "1", is_bound: true}
        - {claim_key: by number, source_id: "1", is_bound: true}
        - {claim_key: dangling, source_id: "2", is_bound: false}
