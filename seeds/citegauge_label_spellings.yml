seeds:
  - name: citegauge_label_spellings
    description: >
      The spellings that each label is known by. `failed` is left out on purpose: tools write it both for a
      verdict of no and for a call that broke. Load `label_aliases` to add your own.
    config:
      column_types: {spelling: varchar(100), label: varchar(100)}
