# sqlfluff compiles the models against an empty database in memory.
citegauge:
  target: lint
  outputs:
    lint:
      type: duckdb
      path: ":memory:"
