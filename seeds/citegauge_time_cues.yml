seeds:
  - name: citegauge_time_cues
    description: >
      Words and phrases that show what kind of fact a text is about. The macro `time_cue_kinds` gives each kind its
      class and precedence. Add your own with `citegauge load time_cues`.
    config:
      column_types: {kind: varchar(100), language: varchar(100), cue: varchar(100)}
