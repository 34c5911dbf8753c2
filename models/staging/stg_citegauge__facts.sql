{{ citegauge.source_rows('facts') }}
