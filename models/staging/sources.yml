# The stored schema, defined once: citegauge_init, the staging models and `citegauge load` all read it from here.
# A table with a `key` keeps one row per key. The others are append-only.
sources:
  - name: citegauge
    description: What you load. dbt never drops these tables.
    # In someone else's project the tables get a schema of their own, since `runs` may be taken.
    schema: "{{ var('citegauge_source_schema', target.schema ~ ('' if project_name == 'citegauge' else '_citegauge')) }}"
    tables:
      - name: runs
        description: One row per answer of the system under test.
        config: {meta: {key: [suite, run_id]}}
        columns:
          - &suite
            name: suite
            data_type: text
            description: The population that the row belongs to. Null reads as `default`.
          - name: run_id
            data_type: text
            description: The answer's id.
            config: {meta: {required: true}}
          - name: config
            data_type: text
            description: The version or setting of the system that gave the answer.
          - name: question
            data_type: text
            description: What was asked.
          - name: answer
            data_type: text
            description: The answer, with its citation markers.
          - name: answered_at
            data_type: timestamp
            description: When the answer was given, in UTC.
          - name: cite_f1
            data_type: double precision
            description: F1 of the cited against the expected documents, from 0 to 1, if you compute it yourself.
          - name: case_id
            data_type: text
            description: The test case that was answered.
          - name: arm
            data_type: text
            description: How the case was put to the system.
            config: {meta: {values: [normal, oracle, leak]}}
          - name: abstained
            data_type: boolean
            description: Whether the system declined to answer.
          - name: fact_id
            data_type: text
            description: The fact that the answer states.
          - &loaded_at
            name: loaded_at
            data_type: timestamp
            description: When the row was first stored, in UTC. Filled in for you.
            config: {meta: {internal: true}}

      - name: sources
        description: One row per passage that was retrieved for an answer or cited by it.
        config: {meta: {key: [suite, run_id, source_id]}}
        columns:
          - *suite
          - name: run_id
            data_type: text
            description: The answer's id.
            config: {meta: {required: true}}
          - name: source_id
            data_type: text
            description: The marker that cites it, without brackets.
            config: {meta: {required: true}}
          - name: url
            data_type: text
            description: Where the passage is from.
          - name: doc_id
            data_type: text
            description: The document that holds the passage.
          - name: title
            data_type: text
            description: The document's title.
          - name: text
            data_type: text
            description: The passage.
          - name: published_at
            data_type: timestamp
            description: When it was published, in UTC.
          - name: rank
            data_type: bigint
            description: Its place in the retrieved list.
          - name: cited
            data_type: boolean
            description: Whether the answer cites it.
          - *loaded_at

      - name: tool_calls
        description: One row per call in an answer's trace.
        config: {meta: {key: [suite, run_id, call_id]}}
        columns:
          - *suite
          - name: run_id
            data_type: text
            description: The answer's id.
            config: {meta: {required: true}}
          - name: call_id
            data_type: text
            description: The call's id within the answer.
            config: {meta: {required: true}}
          - name: tool
            data_type: text
            description: The tool's name.
          - name: ok
            data_type: boolean
            description: Whether the call succeeded.
          - name: result
            data_type: text
            description: What it returned.
          - *loaded_at

      - name: claims
        description: One row per claim, for teams that split answers themselves.
        config: {meta: {key: [suite, run_id, claim_id]}}
        columns:
          - *suite
          - name: run_id
            data_type: text
            description: The answer's id.
            config: {meta: {required: true}}
          - name: claim_id
            data_type: text
            description: The claim's id within the answer.
            config: {meta: {required: true}}
          - name: text
            data_type: text
            description: The claim.
            config: {meta: {required: true}}
          - name: source_ids
            data_type: text[]
            description: The sources that it cites.
          - name: fact_id
            data_type: text
            description: The fact that the claim states.
          - name: time_sensitivity
            data_type: text
            description: Your own class for how fast it goes stale.
            config: {meta: {values: [static, slow, volatile]}}
          - *loaded_at

      - name: verdicts
        description: One row per call of a judge, failed calls and retries included. Append-only.
        columns:
          - *suite
          - name: run_id
            data_type: text
            description: The answer's id.
            config: {meta: {required: true}}
          - name: claim_id
            data_type: text
            description: The claim's id, or null for a verdict on the whole answer.
          - name: judge
            data_type: text
            description: The judge's name. A changed prompt is a new name.
            config: {meta: {required: true}}
          - name: label
            data_type: text
            description: The verdict as the judge spelled it.
          - name: supported
            data_type: boolean
            description: The verdict as yes or no. Read when there is no label.
          - name: score
            data_type: double precision
            description: The verdict as a number. Read against the judge's threshold when there is neither of those.
          - name: ok
            data_type: boolean
            description: False if the call failed.
          - name: error
            data_type: text
            description: Any text here makes the call a failed one.
          - name: rationale
            data_type: text
            description: The judge's reasons.
          - name: confidence
            data_type: double precision
            description: The judge's confidence in its verdict.
          - name: cost_usd
            data_type: double precision
            description: What the call cost.
          - name: latency_ms
            data_type: double precision
            description: How long the call took.
          - name: judged_at
            data_type: timestamp
            description: When the call was made, in UTC.
          - name: config
            data_type: text
            description: The answer's config, where no run gives it.
          - name: without_source_id
            data_type: text
            description: The source that was held back, for a leave-one-out verdict.
          - *loaded_at
          - &load_row
            name: load_row
            data_type: bigint
            description: The row's place within its load.
            config: {meta: {internal: true}}

      - name: gold
        identifier: citation_gold
        description: One row per label given. Append-only, and open to your own inserts.
        columns:
          - *suite
          - name: run_id
            data_type: text
            description: The answer's id.
            config: {meta: {required: true}}
          - name: claim_id
            data_type: text
            description: The claim's id, or null for a label on the whole answer.
          - name: gold_label
            data_type: text
            description: The label, in any known spelling.
            config: {meta: {required: true}}
          - name: labeler
            data_type: text
            description: Who gave it.
          - name: labeler_kind
            data_type: text
            description: What the labeler is. Null reads as human.
            config: {meta: {values: [human, model, constructed]}}
          - name: labeled_at
            data_type: timestamp
            description: When it was given, in UTC.
          - name: note
            data_type: text
            description: The labeler's remark.
          - name: random_sample
            data_type: boolean
            description: True if you chose the item by a simple random sample of your own.
          - *loaded_at
          - *load_row

      - name: judges
        description: One row per judge that needs a setting. Other judges need no row.
        config: {meta: {key: [judge]}}
        columns:
          - name: judge
            data_type: text
            description: The judge's name.
            config: {meta: {required: true}}
          - name: family
            data_type: text
            description: Its model family. A quorum takes one vote a family.
          - name: tier
            data_type: bigint
            description: Its place in the cascade, from 1.
          - name: threshold
            data_type: double precision
            description: A score at or above this is supported.
          - name: level
            data_type: text
            description: What its queue holds. By default, what it has judged so far in each suite.
            config: {meta: {values: [answer, claim]}}
          - *loaded_at

      - name: label_aliases
        description: One row per spelling of your own for a label.
        config: {meta: {key: [alias]}}
        columns:
          - name: alias
            data_type: text
            description: Your spelling.
            config: {meta: {required: true}}
          - name: label
            data_type: text
            description: The label that it means.
            config: {meta: {required: true, values: [supported, partial, misattributed, hallucinated, unsupported, unverifiable]}}
          - *loaded_at

      - name: documents
        description: One row per document or chunk that the system under test indexes.
        config: {meta: {key: [suite, doc_id]}}
        columns:
          - *suite
          - name: doc_id
            data_type: text
            description: The document's id.
            config: {meta: {required: true}}
          - name: text
            data_type: text
            description: Its body, as indexed.
            config: {meta: {required: true}}
          - name: title
            data_type: text
            description: Its title.
          - *loaded_at

      - name: cases
        description: One row per test case.
        config: {meta: {key: [suite, case_id]}}
        columns:
          - *suite
          - name: case_id
            data_type: text
            description: The case's id.
            config: {meta: {required: true}}
          - name: query
            data_type: text
            description: The question to ask.
            config: {meta: {required: true}}
          - name: expected_terms
            data_type: text[]
            description: What a right answer must contain.
          - name: expected_doc_ids
            data_type: text[]
            description: The documents that hold the answer.
          - name: withheld_doc_ids
            data_type: text[]
            description: The documents that must stay out of the index for an unanswerable case to be one.
          - name: surface
            data_type: text
            description: Where the gold came from, such as content or catalogue. Surfaces never pool.
          - name: query_type
            data_type: text
            description: The kind of question.
          - name: answerable
            data_type: boolean
            description: False if the indexed documents hold no answer.
          - name: status
            data_type: text
            description: Only accepted cases count. Null reads as accepted.
            config: {meta: {values: [proposed, accepted, rejected]}}
          - name: fact_id
            data_type: text
            description: The fact that the case asks for.
          - *loaded_at

      - name: facts
        description: One row per value that a fact has had.
        config: {meta: {key: [suite, fact_id, value, valid_from]}}
        columns:
          - *suite
          - name: fact_id
            data_type: text
            description: The fact's id.
            config: {meta: {required: true}}
          - name: value
            data_type: text
            description: The value, as an answer would state it.
            config: {meta: {required: true}}
          - name: valid_from
            data_type: text
            description: The day, month (2024-05) or year from which it held.
          - name: valid_to
            data_type: text
            description: The day, month or year until which it held. Null if it still does.
          - name: checked_at
            data_type: text
            description: The day, month or year on which it was last confirmed.
          - name: aliases
            data_type: text[]
            description: Other ways to state the value, such as a nickname or a translation.
          - *loaded_at

      - name: time_cues
        description: One row per phrase of your own that shows how fast a claim goes stale. These outrank the built-in cues.
        config: {meta: {key: [cue]}}
        columns:
          - name: cue
            data_type: text
            description: Whole words, in any case. A lone `*` stands for one or more words, and a leading `^` for the text's start.
            config: {meta: {required: true}}
          - name: time_sensitivity
            data_type: text
            description: The class of a claim or question that holds it.
            config: {meta: {required: true, values: [static, slow, volatile]}}
          - *loaded_at

      - name: time_gold
        description: One row per claim whose right time sensitivity you know. It measures the classes and changes none.
        config: {meta: {key: [suite, run_id, claim_id]}}
        columns:
          - *suite
          - name: run_id
            data_type: text
            description: The answer's id.
            config: {meta: {required: true}}
          - name: claim_id
            data_type: text
            description: The claim's id, or null for the answer's first claim, or its question if it has none.
          - name: time_sensitivity
            data_type: text
            description: The right class.
            config: {meta: {required: true, values: [static, slow, volatile]}}
          - *loaded_at

      - name: frame
        identifier: citation_frame
        description: One row per item that a draw has seen, with the cell that it stays in for ever. Written by `citegauge_sample` alone.
        config: {meta: {internal: true}}
        columns:
          - *suite
          - name: run_id
            data_type: text
            description: The answer's id.
            config: {meta: {required: true}}
          - name: claim_id
            data_type: text
            description: The claim's id, or null for a whole answer.
          - name: cohort
            data_type: bigint
            description: Which draw first saw the item, counting those that saw new items.
            config: {meta: {required: true}}
          - name: stratum
            data_type: text
            description: The item's stratum at that draw.
            config: {meta: {required: true}}
          - name: band
            data_type: bigint
            description: The finer cell within the stratum, or 0.
            config: {meta: {required: true}}
          - name: expected_support
            data_type: double precision
            description: How likely the judges then made it that the item is supported.
          - name: judge
            data_type: text
            description: The judge whose verdict gave the stratum.

      - name: draws
        identifier: citation_draws
        description: One row per item drawn for labelling. Written by `citegauge_sample` alone.
        config: {meta: {internal: true}}
        columns:
          - *suite
          - name: run_id
            data_type: text
            description: The answer's id.
            config: {meta: {required: true}}
          - name: claim_id
            data_type: text
            description: The claim's id, or null for a whole answer.
          - name: cohort
            data_type: bigint
            description: Which draw first saw the item, counting those that saw new items.
            config: {meta: {required: true}}
          - name: stratum
            data_type: text
            description: The item's stratum at that draw.
            config: {meta: {required: true}}
          - name: band
            data_type: bigint
            description: The finer cell within the stratum, or 0.
            config: {meta: {required: true}}
          - name: batch
            data_type: bigint
            description: Which draw took it, from 1.
            config: {meta: {required: true}}
          - name: plan
            data_type: text
            description: The allocation used.
          - name: seed
            data_type: text
            description: The seed used.
          - name: drawn_at
            data_type: timestamp
            description: When it was drawn, in UTC.
