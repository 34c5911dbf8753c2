{{ citegauge.source_rows('sources') }}
