seeds:
  - name: citegauge_abbreviations
    description: >
      Abbreviations, in lower case, and when the sentence goes on after them: `always`, `before_number`, or
      `before_name` (before anything but a stop word). Initials and dotted forms such as U.S. need no row.
    config:
      column_types: {abbreviation: varchar(100), goes_on: varchar(100)}

  - name: citegauge_stop_words
    description: >
      Words that carry no content. They count in no overlap, and with a capital they show that a sentence has begun.
      A Korean word is given by its first two syllables.
    config:
      column_types: {word: varchar(100)}
