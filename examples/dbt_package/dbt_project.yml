# A team's own dbt project, with citegauge as a package. docs/package.md walks through it.
name: helpdesk
version: "1.0.0"
profile: helpdesk

flags:
  send_anonymous_usage_stats: false

vars:
  # A table is read as it is, with its columns renamed.
  citegauge_runs: app.bot_replies
  citegauge_runs_columns: {run_id: id, config: release, answer: body, answered_at: sent_at}
  citegauge_gold: app.reviews
  citegauge_gold_columns: {run_id: reply_id, gold_label: finding, labeler: reviewer}
  # Where renaming is not enough, a model of your own does the rest.
  citegauge_verdicts: "{{ ref('helpdesk', 'judge_verdicts') }}"
