{{ citegauge.source_rows('time_gold') }}
