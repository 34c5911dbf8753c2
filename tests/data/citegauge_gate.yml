data_tests:
  - name: citegauge_gate
    description: The gate in the var `citegauge_gate` failed. `citegauge gate` with the same settings says why.
