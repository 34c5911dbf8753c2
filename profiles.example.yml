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
