sources:
  - name: app
    tables:
      - name: grader_log
