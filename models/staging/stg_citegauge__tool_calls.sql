{{ citegauge.source_rows('tool_calls') }}
