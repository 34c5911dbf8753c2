# Copy to .github/workflows/ in the dbt project that installs citegauge.
name: judge gate

on:
  pull_request:
  schedule:
    - cron: "0 5 * * *"

permissions:
  contents: read

# Two builds would write to the same schema.
concurrency: judge-gate

jobs:
  gate:
    runs-on: ubuntu-latest
    env:
      PGHOST: ${{ vars.PGHOST }}
      PGDATABASE: ${{ vars.PGDATABASE }}
      PGUSER: ${{ vars.PGUSER }}
      PGPASSWORD: ${{ secrets.PGPASSWORD }}
      CITEGAUGE_GIT_URL: ${{ vars.CITEGAUGE_GIT_URL }}
      DBT_SEND_ANONYMOUS_USAGE_STATS: "false"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.14"
      - run: pip install 'dbt-core>=1.12,<1.13' dbt-postgres
      - run: dbt deps
      - run: >
          dbt build --vars '{citegauge_gate: {judge: grader-v2, min_kappa: 0.6, max_failure_rate: 0.05}}'
