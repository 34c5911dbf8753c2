{{ citegauge.source_rows('judges') }}
