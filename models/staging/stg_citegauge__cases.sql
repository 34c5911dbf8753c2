{{ citegauge.source_rows('cases') }}
