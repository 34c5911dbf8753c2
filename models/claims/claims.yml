models:
  - name: v_citation_claims
    description: >
      What each answer claims, and on whose authority. One row per claim: those you loaded, and the sentences of every
      other answer. `prefilter` is what can be said of it without calling a judge.
    config: &public {materialized: citegauge_public, access: public, contract: {enforced: true}}
    columns:
      - &suite {name: suite, data_type: text, description: "{{ doc('citegauge_suite') }}"}
      - &run_id {name: run_id, data_type: text, description: "The answer's id."}
      - name: claim_id
        data_type: text
        description: >-
          As loaded, or else made from the text: other words get another id, and the same words keep theirs.
      - name: position
        data_type: bigint
        description: Its place in the answer, from 1. Loaded claims are in the order of their ids.
      - {name: text, data_type: text, description: "The claim as written, without its list bullet."}
      - {name: plain_text, data_type: text, description: "The claim without markers and link targets."}
      - name: source_ids
        data_type: text[]
        description: >-
          The sources that it cites; empty for none. A marker with no source stands here as its number or address.
      - {name: is_loaded, data_type: boolean, description: "True if you loaded it, false if citegauge split it."}
      - name: prefilter
        data_type: text
        description: >-
          `reject`: it is certainly not backed by what it cites. `escalate`: something looks wrong, and a judge must
          decide. `pass`: no rule applies, which proves nothing. Null where its config has no sources loaded.
      - name: prefilter_reason
        data_type: text
        description: >-
          The first rule that applies. Rejecting: `no_citation`, `dangling_marker`, `never_retrieved`. Escalating:
          `no_source_text`, `not_in_trace`, `quote_absent`, `date_absent`, `number_absent`, `low_overlap`.
      - name: lexical_overlap
        data_type: double precision
        description: >-
          The share of its content words, numbers and quotations that the cited text holds. Null with no such text.
          Trap: a claim that negates its source scores 1.
      - name: time_sensitivity
        data_type: text
        description: "How fast it goes stale: `static`, `slow` or `volatile`."

  - name: v_citation_answer_scores
    description: >
      Three separate questions about each answer: did it cite the right documents (`cite_f1`), do they support it
      (`cite_f1_entail`), and did the trace bring any evidence (`grounded`). One row per answer and judge that scored
      its config, or one with a null judge where none did. A score that a missing verdict could change is null.
    config: *public
    columns:
      - *suite
      - *run_id
      - &judge {name: judge, data_type: text, description: "The judge's name; null where no judge scored the config."}
      - &config {name: config, data_type: text, description: "The version or setting that gave the answer."}
      - &day {name: day, data_type: date, description: "The day of `answered_at` in UTC, if known."}
      - name: level
        data_type: text
        description: >-
          `claim` where the judge saw claims, `answer` where it saw only the whole, which then counts as one claim.
          Null where it saw neither.
      - {name: n_claims, data_type: bigint, description: "The claims that the scores rest on."}
      - {name: n_supported, data_type: bigint, description: "Claims that their cited sources, taken together, support."}
      - {name: n_partial, data_type: bigint, description: "Claims of which they support a part."}
      - {name: n_misattributed, data_type: bigint, description: "Claims that only another retrieved source supports."}
      - {name: n_hallucinated, data_type: bigint, description: "Claims that no retrieved source supports."}
      - name: n_unsupported
        data_type: bigint
        description: Claims judged a plain no, and those without a verdict that the prefilter rejected.
      - {name: n_unverifiable, data_type: bigint, description: "Claims that the judge found nothing to check against."}
      - {name: n_open, data_type: bigint, description: "Claims whose verdict failed or is missing."}
      - name: cite_f1
        data_type: double precision
        description: >-
          As loaded, or else 2 × (documents both cited and expected) / (cited + expected), by the answer's case.
          Trap: it says nothing of whether those documents support the words.
      - name: cite_f1_entail
        data_type: double precision
        description: >-
          The harmonic mean of the share of claims that are supported and the share of citations that stand on a
          supported claim. Null while any claim is open.
      - {name: cite_f1_entail_min, data_type: double precision, description: "Its value if no open claim is supported."}
      - {name: cite_f1_entail_max, data_type: double precision, description: "Its value if every open claim is."}
      - name: citation_precision
        data_type: double precision
        description: >-
          The share of citations that are needed: the claim is supported, and is not with that source held back. Where
          any one could be spared, two count. Null until each supported claim with several sources has all its
          leave-one-out verdicts.
      - name: delta
        data_type: double precision
        description: "`cite_f1 - cite_f1_entail`. Above 0, the answer cites the right documents for the wrong words."
      - name: grounded
        data_type: boolean
        description: >-
          Whether a call in the trace succeeded with a result, and at least one of the answer's citations, if it has
          any, can have come from it. Null with no trace.
      - name: cites_without_evidence
        data_type: boolean
        description: The answer cites, and is not grounded.

  - name: v_citation_kpi
    description: >
      `v_citation_answer_scores` for a dashboard. One row per config, judge and day. Each mean is over the answers
      that have the score, so read it beside its count of those that do not. These are a judge's opinions:
      `v_citation_judge_eval` says how far to trust them.
    config: *public
    columns:
      - *suite
      - *config
      - *judge
      - *day
      - {name: n_answers, data_type: bigint, description: "Answers, scored or not."}
      - {name: cite_f1, data_type: double precision, description: "The mean `cite_f1`."}
      - name: cite_f1_entail
        data_type: double precision
        description: >-
          The mean `cite_f1_entail`. Trap: calls fail more on hard answers, so with `n_unscored` above 0,
          use the bounds.
      - name: cite_f1_entail_min
        data_type: double precision
        description: The mean over all answers, if no open claim is supported. A failure can only lower it.
      - {name: cite_f1_entail_max, data_type: double precision, description: "The same, if every open claim is."}
      - {name: citation_precision, data_type: double precision, description: "The mean `citation_precision`."}
      - {name: delta, data_type: double precision, description: "The mean `delta`, over answers with both scores."}
      - {name: grounded, data_type: double precision, description: "The share of traced answers that are grounded."}
      - {name: n_cites_without_evidence, data_type: bigint, description: "Answers that cite and are not grounded."}
      - {name: n_unscored, data_type: bigint, description: "Answers with no `cite_f1_entail`."}
      - {name: n_without_cite_f1, data_type: bigint, description: "Answers with no `cite_f1`."}
      - {name: n_without_precision, data_type: bigint, description: "Answers with no `citation_precision`."}
      - {name: n_without_trace, data_type: bigint, description: "Answers whose `grounded` is null."}

  - name: v_citation_prefilter_rules
    description: >
      What each rule of the prefilter saves, and how often it is right. One row per rule, counting every claim that
      it flags, whether or not an earlier rule does too. `any_reject` and `any_escalate` count each claim once, by
      its outcome.
    config: *public
    columns:
      - *suite
      - {name: rule, data_type: text, description: "A `prefilter_reason`, `any_reject` or `any_escalate`."}
      - {name: action, data_type: text, description: "`reject` or `escalate`."}
      - {name: n_claims, data_type: bigint, description: "Claims that the prefilter checked."}
      - {name: n_flagged, data_type: bigint, description: "Claims that the rule applies to."}
      - {name: n_calls_saved, data_type: bigint, description: "Calls that each judge is spared: one a rejected claim."}
      - {name: basis, data_type: text, description: "{{ doc('citegauge_basis') }}"}
      - {name: n_labeled, data_type: bigint, description: "Flagged claims with a gold label that counts."}
      - {name: n_wrong, data_type: bigint, description: "Of those, the claims that gold calls supported."}
      - name: rule_precision
        data_type: double precision
        description: The weighted share of flagged claims that gold does not call supported.
      - name: rule_precision_low
        data_type: double precision
        description: The lower end of its 95% Wilson interval, with the claims of one answer counted as one trial.
      - {name: rule_precision_high, data_type: double precision, description: "The upper end."}
      - name: false_alarm_rate
        data_type: double precision
        description: The weighted share of gold-supported claims that the rule flags.
