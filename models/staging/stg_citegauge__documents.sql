{{ citegauge.source_rows('documents') }}
