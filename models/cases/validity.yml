models:
  - name: v_gold_validity
    description: >
      Whether a case can be passed fairly, checked against the suite's documents. One row per accepted or proposed
      case, whoever wrote it. Read it before any accuracy: no system can say what its documents do not hold, and a
      query that names its document tests no retriever.
    config: &public {materialized: citegauge_public, access: public, contract: {enforced: true}}
    columns:
      - &suite {name: suite, data_type: text, description: "{{ doc('citegauge_suite') }}"}
      - {name: case_id, data_type: text, description: "The case's id."}
      - &surface {name: surface, data_type: text, description: "Where the gold came from, or `default`. Surfaces never pool."}
      - {name: status, data_type: text, description: "`accepted` or `proposed`. Only accepted cases are scored."}
      - {name: query_type, data_type: text, description: "The kind of question; `single_doc` if none was given."}
      - {name: answerable, data_type: boolean, description: "False if the right response is to abstain."}
      - name: terms_in_body
        data_type: boolean
        description: >-
          Each expected term is a substring, ignoring case, of an expected document's text (of any document, if the
          case expects none). A title is no part of the text. Null if the case has no terms or the suite no documents.
      - {name: query_leaks, data_type: boolean, description: "`query_names_document` or `query_holds_answer`."}
      - name: query_names_document
        data_type: boolean
        description: >-
          The query holds the title, id or file name of an expected document, as whole words.
      - name: query_holds_answer
        data_type: boolean
        description: >-
          The query holds an expected term, so an echo of it earns credit.
      - name: n_terms
        data_type: bigint
        description: >-
          Distinct expected terms, blank ones left out. Null on an unanswerable case.
      - {name: n_terms_absent, data_type: bigint, description: "Of those, the ones that are not in the body."}
      - name: n_expected_docs
        data_type: bigint
        description: >-
          Distinct expected documents. Null on an unanswerable case.
      - name: n_docs_absent
        data_type: bigint
        description: >-
          Of those, the ones that are not loaded. Null if the suite has no documents.
      - name: withheld_is_indexed
        data_type: boolean
        description: >-
          On an unanswerable case: a document that it needs left out is loaded, so it may have an answer after all.

  - name: v_gold_surface_validity
    description: >
      `v_gold_validity` summed over accepted cases. One row per surface; needs no runs. While `accuracy_ceiling` is
      low, mend the gold and not the system.
    config: *public
    columns:
      - *suite
      - *surface
      - {name: n_cases, data_type: bigint, description: "Accepted cases."}
      - {name: n_unanswerable, data_type: bigint, description: "Of those, the unanswerable ones."}
      - name: n_without_terms
        data_type: bigint
        description: >-
          Answerable cases with no expected term, which get no accuracy.
      - {name: n_audited, data_type: bigint, description: "Cases whose terms could be looked for."}
      - {name: n_not_in_body, data_type: bigint, description: "Of those, the ones with a term absent from the body."}
      - {name: n_query_leaks, data_type: bigint, description: "Cases whose query leaks."}
      - name: accuracy_ceiling
        data_type: double precision
        description: >-
          The share of `n_audited` with every term in the body and every expected document loaded: the most that a
          system can score by quoting its documents.
      - name: caveat
        data_type: text
        description: >-
          Each of these that some case shows, joined by commas, or null: `gold_not_in_body`, `documents_absent`,
          `query_leaks`, `withheld_is_indexed`, `no_terms`, `no_documents` (the suite has none, so nothing was
          audited).
