{{ citegauge.source_rows('runs') }}
