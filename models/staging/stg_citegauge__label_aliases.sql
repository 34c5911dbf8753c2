{{ citegauge.source_rows('label_aliases') }}
