{{ citegauge.source_rows('claims') }}
