models:
  - name: v_citation_recency
    description: >
      Whether each claim was current on the day of its answer, where dated evidence can tell. One row per claim, and one
      with a null `claim_id` for an answer that has no claim. It says nothing of support: a source can back a claim
      word for word and be out of date.
    config: &public {materialized: citegauge_public, access: public, contract: {enforced: true}}
    columns:
      - &suite {name: suite, data_type: text, description: "{{ doc('citegauge_suite') }}"}
      - {name: run_id, data_type: text, description: "The answer's id."}
      - {name: claim_id, data_type: text, description: "The claim's id; null where the answer is absent or a bare number."}
      - &config {name: config, data_type: text, description: "The version or setting that gave the answer."}
      - {name: arm, data_type: text, description: "How the case was put to the system. Only `normal` is summarised."}
      - &class
        name: time_sensitivity
        data_type: text
        description: "`static` never goes stale, `slow` within years, and `volatile` within a year."
      - name: cue_kind
        data_type: text
        description: >-
          What decided the class: `loaded`, `own` (a cue of yours), `past_date`, `past_tense`, `fact`, a kind of the
          seed such as `office` or `price`, or `none`.
      - {name: cue, data_type: text, description: "The deciding phrase, or the year that pins the claim."}
      - {name: cue_is_in_question, data_type: boolean, description: "True if the question decided, and not the claim."}
      - name: verdict
        data_type: text
        description: "`current`, `stale`, `unknown`, or `not_applicable` for a static claim."
      - name: basis
        data_type: text
        description: >-
          `fact`, `source_age` or `none`. Trap: by `source_age`, stale means that the evidence is old, not that the
          claim is false.
      - name: reason
        data_type: text
        description: >-
          Current: `valid`, `recent_source`. Stale: `superseded`, `old_source`. Unknown: `no_answer_date`,
          `no_value_stated`, `check_too_old`, `date_too_coarse`, `not_yet_valid`, `no_source`, `undated_source`,
          `future_source`. Else `static`.
      - {name: fact_id, data_type: text, description: "The fact named by the claim, else by its run, else by its case."}
      - {name: stated_value, data_type: text, description: "The value of that fact that the claim states."}
      - name: source_age_days
        data_type: bigint
        description: The age of its newest cited source on the day of the answer, leaving out those dated after it.
      - {name: horizon_days, data_type: bigint, description: "The age up to which a source is recent, for this class."}
      - name: mentions_recent_year
        data_type: boolean
        description: Whether it names the year of `answered_at` or the one before. This is the usual proxy.
      - name: sounds_recent
        data_type: boolean
        description: That, or a word such as "latest" or "currently".
      - name: is_illusion
        data_type: boolean
        description: >-
          It can go stale and sounds recent, yet states no valid value of a fact and cites no source within its horizon.

  - name: v_citation_recency_summary
    description: >
      The year-mention proxy beside what dated evidence shows. One row per config, over its answers in the `normal` arm.
      Read `current_rate` with `decided_rate`: it speaks only for the claims that could be decided.
    config: *public
    columns:
      - *suite
      - *config
      - {name: n_answers, data_type: bigint, description: "Answers."}
      - {name: n_current, data_type: bigint, description: "Claims that were current."}
      - {name: n_stale, data_type: bigint, description: "Claims that were stale."}
      - {name: n_unknown, data_type: bigint, description: "Claims that can go stale, with no evidence either way."}
      - {name: n_not_applicable, data_type: bigint, description: "Static claims."}
      - {name: n_decided_by_fact, data_type: bigint, description: "Current and stale claims whose basis is a fact."}
      - {name: n_illusions, data_type: bigint, description: "Slow and volatile claims with `is_illusion`."}
      - {name: n_volatile, data_type: bigint, description: "Volatile claims."}
      - {name: n_volatile_illusions, data_type: bigint, description: "Those of them with `is_illusion`."}
      - name: year_mention_rate
        data_type: double precision
        description: "The share of answers that name a recent year. Trap: a prompt can raise it to 1."
      - {name: current_rate, data_type: double precision, description: "`n_current / (n_current + n_stale)`."}
      - name: current_rate_low
        data_type: double precision
        description: &low Lower end of Wilson's 95% interval, taking the claims of one answer to stand or fall together.
      - {name: current_rate_high, data_type: double precision, description: "Its upper end."}
      - {name: current_rate_min, data_type: double precision, description: "The rate if every unknown claim is stale."}
      - {name: current_rate_max, data_type: double precision, description: "The rate if every unknown claim is current."}
      - {name: decided_rate, data_type: double precision, description: "The share of slow and volatile claims that are not unknown."}
      - {name: illusion_rate, data_type: double precision, description: "`n_volatile_illusions / n_volatile`."}
      - {name: illusion_rate_low, data_type: double precision, description: *low}
      - {name: illusion_rate_high, data_type: double precision, description: "Its upper end."}
      - name: current_answer_rate
        data_type: double precision
        description: >-
          The share of all answers with a current claim and no stale one. It depends on what was asked, so it is for
          comparing configs.
      - {name: current_answer_rate_low, data_type: double precision, description: "Lower end of Wilson's 95% interval."}
      - {name: current_answer_rate_high, data_type: double precision, description: "Its upper end."}

  - name: v_citation_recency_comparison
    description: >
      Whether one config is more current than another. One row per ordered pair of configs. Each delta is the
      candidate's rate in `v_citation_recency_summary` less the baseline's. Trap: it takes both to have been asked the
      same kind of question.
    config: *public
    columns:
      - *suite
      - {name: baseline, data_type: text, description: "The config in use."}
      - {name: candidate, data_type: text, description: "The config that would replace it."}
      - {name: current_rate_delta, data_type: double precision, description: "The change in `current_rate`."}
      - {name: current_rate_delta_low, data_type: double precision, description: &newcombe "Lower end of Newcombe's 95% interval."}
      - {name: current_rate_delta_high, data_type: double precision, description: "Its upper end."}
      - {name: current_answer_rate_delta, data_type: double precision, description: "The change in `current_answer_rate`."}
      - {name: current_answer_rate_delta_low, data_type: double precision, description: *newcombe}
      - {name: current_answer_rate_delta_high, data_type: double precision, description: "Its upper end."}
      - {name: illusion_rate_delta, data_type: double precision, description: "The change in `illusion_rate`."}
      - {name: illusion_rate_delta_low, data_type: double precision, description: *newcombe}
      - {name: illusion_rate_delta_high, data_type: double precision, description: "Its upper end."}
      - {name: year_mention_rate_delta, data_type: double precision, description: "The change in the proxy, which decides nothing."}
      - name: decision
        data_type: text
        description: >-
          Whether the candidate is more current. `promote` if the intervals of both `current_rate_delta` and
          `current_answer_rate_delta` are above 0, `reject` if both are below, else `undecided`.
      - name: illusion_decision
        data_type: text
        description: >-
          Whether it has fewer illusions, which is what the gate and the promotion ladder test. `promote` if the interval
          of `illusion_rate_delta` is below 0 and that of `current_answer_rate_delta` is not, `reject` if the first is
          above 0, else `undecided`. Trap: dropping the word "currently" is enough, so read `decision` beside it.

  - name: v_citation_time_confusion
    description: >
      The time sensitivity of claims against the classes in `time_gold`. One row per pair of classes that occurs.
    config: *public
    columns:
      - *suite
      - *class
      - {name: gold_sensitivity, data_type: text, description: "The class in `time_gold`."}
      - {name: n, data_type: bigint, description: "Claims."}

  - name: v_citation_time_eval
    description: >
      How well time sensitivity agrees with `time_gold`. One row for the three classes, and one for static against
      changing. It describes the labelled claims and no others.
    config: *public
    columns:
      - *suite
      - {name: classes, data_type: text, description: "`three`, or `two` with slow and volatile as one."}
      - {name: n_labeled, data_type: bigint, description: "Labelled claims."}
      - {name: accuracy, data_type: double precision, description: "The share that agree."}
      - {name: kappa, data_type: double precision, description: "Cohen's κ; null if both sides used one and the same class."}
      - name: kappa_low
        data_type: double precision
        description: Lower end of its large-sample 95% interval, for independent labels. Null if κ is 0 or 1.
      - {name: kappa_high, data_type: double precision, description: "Its upper end."}
      - {name: macro_f1, data_type: double precision, description: "The mean F1 of the classes that either side used."}

  - name: int_citegauge__time_sensitivity
    description: One row per claim, with how fast it goes stale and what decided that.
    columns:
      - {name: suite, data_type: text}
      - {name: run_id, data_type: text}
      - {name: claim_key, data_type: text}
      - {name: time_sensitivity, data_type: text}

  - name: int_citegauge__fact_findings
    description: One row per claim that a fact speaks on, with what the fact said on the day of the answer.
    columns:
      - {name: suite, data_type: text}
      - {name: run_id, data_type: text}
      - {name: claim_key, data_type: text}
      - {name: stated_value, data_type: text}
      - {name: reason, data_type: text}
      - {name: is_backed, data_type: boolean}
