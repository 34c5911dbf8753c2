# Copy to profiles.yml, here or in ~/.dbt. The PG* variables are the ones that psql reads.
citegauge:
  target: postgres
  outputs:
    postgres:
      type: postgres
      host: "{{ env_var('PGHOST', 'localhost') }}"
      port: "{{ env_var('PGPORT', '5432') | int }}"
      user: "{{ env_var('PGUSER', 'postgres') }}"
      password: "{{ env_var('PGPASSWORD', '') }}"
      dbname: "{{ env_var('PGDATABASE', 'postgres') }}"
      schema: citegauge
      threads: 2
    duckdb:
      type: duckdb
      path: "{{ env_var('CITEGAUGE_DUCKDB', 'citegauge.duckdb') }}"
      threads: 1
    # Needs the `spark` extra. docs/spark.md explains it.
    spark:
      type: spark
      method: session
      host: localhost  # dbt-spark asks for one, and this method ignores it.
      schema: citegauge
      threads: 2
      server_side_parameters:
        spark.master: "{{ env_var('SPARK_MASTER', 'local[*]') }}"
        # Java's regular expressions take stack for each repeat of a group.
        spark.driver.defaultJavaOptions: -Xss16m
        spark.executor.defaultJavaOptions: -Xss16m
