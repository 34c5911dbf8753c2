# The columns of the internal models that stand empty while their `only_if` finds no row.
models:
  - name: int_citegauge__claims
    columns:
      - &suite {name: suite, data_type: text}
      - &run_id {name: run_id, data_type: text}
      - &claim_key {name: claim_key, data_type: text}
      - {name: position, data_type: bigint}
      - {name: text, data_type: text}
      - {name: plain_text, data_type: text}
      - {name: source_ids, data_type: "text[]"}
      - {name: fact_id, data_type: text}
      - {name: time_sensitivity, data_type: text}
      - {name: is_loaded, data_type: boolean}
      - {name: loaded_at, data_type: timestamp}

  - name: int_citegauge__presplit_answers
    columns:
      - *suite
      - *run_id

  - name: int_citegauge__citations
    columns:
      - *suite
      - *run_id
      - *claim_key
      - {name: source_id, data_type: text}
      - {name: is_bound, data_type: boolean}

  - name: int_citegauge__traces
    columns:
      - *suite
      - *run_id
      - {name: has_evidence, data_type: boolean}
      - {name: results, data_type: text}

  - name: int_citegauge__sources
    columns:
      - *suite
      - *run_id
      - {name: source_id, data_type: text}
      - {name: doc_id, data_type: text}
      - {name: url_key, data_type: text}
      - {name: cited, data_type: boolean}
      - {name: has_text, data_type: boolean}
      - {name: is_in_trace, data_type: boolean}
      - {name: is_never_retrieved, data_type: boolean}

  - name: int_citegauge__answers
    columns:
      - *suite
      - *run_id
      - {name: config, data_type: text}
      - {name: answered_at, data_type: timestamp}
      - {name: loaded_at, data_type: timestamp}
      - {name: source_ids, data_type: "text[]"}
      - {name: is_checkable, data_type: boolean}
      - {name: config_has_text, data_type: boolean}
      - {name: cite_f1, data_type: double precision}
      - {name: grounded, data_type: boolean}

  - name: int_citegauge__claim_checks
    columns:
      - *suite
      - *run_id
      - *claim_key
      - {name: is_loaded, data_type: boolean}
      - {name: loaded_at, data_type: timestamp}
      - {name: config_has_text, data_type: boolean}
      - {name: n_void_citations, data_type: bigint}
      - {name: n_terms, data_type: bigint}
      - {name: n_terms_found, data_type: bigint}
      - {name: no_citation, data_type: boolean}
      - {name: dangling_marker, data_type: boolean}
      - {name: never_retrieved, data_type: boolean}
      - {name: no_source_text, data_type: boolean}
      - {name: not_in_trace, data_type: boolean}
      - {name: quote_absent, data_type: boolean}
      - {name: date_absent, data_type: boolean}
      - {name: number_absent, data_type: boolean}
      - {name: low_overlap, data_type: boolean}
      - {name: prefilter, data_type: text}
      - {name: prefilter_reason, data_type: text}

  - name: int_citegauge__check_verdicts
    columns: &verdict
      - *suite
      - *run_id
      - *claim_key
      - {name: judge, data_type: text}
      - {name: config, data_type: text}
      - {name: label, data_type: text}
      - {name: recorded_label, data_type: text}
      - {name: score, data_type: double precision}
      - {name: confidence, data_type: double precision}
      - {name: rationale, data_type: text}
      - {name: n_calls, data_type: bigint}
      - {name: n_failed_calls, data_type: bigint}
      - {name: cost_usd, data_type: double precision}
      - {name: judged_at, data_type: timestamp}
      - {name: loaded_at, data_type: timestamp}
      - {name: is_loaded, data_type: boolean}

  - name: int_citegauge__claimwise_verdicts
    columns: *verdict
