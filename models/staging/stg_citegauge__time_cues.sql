{{ citegauge.source_rows('time_cues') }}
