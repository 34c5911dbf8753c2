unit_tests:
  - name: first_failure_mode_wins
    model: v_gold_case_scores
    given:
      - input: ref('int_citegauge__case_runs')
        format: csv
        rows: |
          run_id,arm,query_type,answerable,abstained,terms_in_body,n_terms,n_terms_in_answer,n_terms_in_evidence,n_expected_docs,n_docs_retrieved,has_sources
          right,normal,single_doc,true,false,true,1,1,1,1,1,true
          bad gold and no document,normal,single_doc,true,false,false,1,0,0,1,0,true
          abstained and no document,normal,single_doc,true,true,true,1,0,1,1,0,true
          said it with no document,normal,single_doc,true,false,true,1,1,0,1,0,true
          one hop of two,normal,multi_hop,true,false,true,1,0,0,2,1,true
          in the evidence only,normal,single_doc,true,false,true,1,0,1,1,1,true
          answered the unanswerable,normal,unanswerable,false,false,,,0,0,,0,true
    expect:
      rows:
        - {run_id: right, accuracy: 1, failure_mode: null}
        - {run_id: bad gold and no document, accuracy: 0, failure_mode: gold_not_in_body}
        - {run_id: abstained and no document, accuracy: 0, failure_mode: verifier_false_positive}
        - {run_id: said it with no document, accuracy: 0, failure_mode: retrieval_miss}
        - {run_id: one hop of two, accuracy: 0, failure_mode: under_decomposition}
        - {run_id: in the evidence only, accuracy: 0, failure_mode: answer_synthesis}
        - {run_id: answered the unanswerable, accuracy: null, failure_mode: verifier_false_negative}

  - name: pairs_share_a_case_and_differ_in_one_thing
    model: v_gold_paired_differences
    given:
      - input: ref('v_gold_case_scores')
        format: csv
        rows: |
          suite,surface,case_id,config,arm,accuracy
          s,content,1,old,normal,0
          s,content,2,old,normal,1
          s,content,1,old,oracle,1
          s,content,1,new,normal,1
          s,content,3,new,normal,1
    expect:
      rows:
        - {comparison: oracle, baseline: old, candidate: old, n_paired: 1, n_gained: 1, n_lost: 0}
        - {comparison: config, baseline: old, candidate: new, n_paired: 1, n_gained: 1, n_lost: 0}
        - {comparison: config, baseline: new, candidate: old, n_paired: 1, n_gained: 0, n_lost: 1}

  - name: failed_call_is_not_a_catch
    model: v_citation_probe_misses
    given:
      - input: ref('int_citegauge__gold')
        format: csv
        rows: |
          suite,run_id,claim_key,level,config,human_label
          s,1,1,claim,invented,hallucinated
          s,2,1,claim,invented,hallucinated
          s,3,1,claim,invented,hallucinated
          s,4,1,claim,invented,hallucinated
          s,no probe,1,claim,invented,hallucinated
      - input: ref('stg_citegauge__gold')
        format: csv
        rows: |
          suite,run_id,claim_key,labeler
          s,1,1,citegauge-probes
          s,2,1,citegauge-probes
          s,3,1,citegauge-probes
          s,4,1,citegauge-probes
          s,no probe,1,someone
      - input: ref('int_citegauge__verdicts')
        format: csv
        rows: |
          suite,run_id,claim_key,judge,label
          s,1,1,j,unsupported
          s,2,1,j,supported
          s,3,1,j,failed
    expect:
      rows:
        - {n_probes: 4, n_caught: 1, n_missed: 1, n_failed: 1, n_missing: 1, miss_rate: 0.5, miss_rate_max: 0.75}
