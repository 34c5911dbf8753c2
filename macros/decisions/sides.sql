{# A label as 1 (supported), 0 (not) or -1 (no verdict). A number and never null, so that it can be a join key. #}
{% macro judge_says(label) -%}
    case when {{ citegauge.is_supported(label) }} then 1 when {{ citegauge.is_verified(label) }} then 0 else -1 end
{%- endmacro %}

{% macro gold_says(label) -%}
    case when {{ citegauge.is_supported(label) }} then 1 when {{ citegauge.is_decided(label) }} then 0 else -1 end
{%- endmacro %}

{# The judges that citegauge computes itself. Nobody is to call them. #}
{% macro is_built_in(judge) -%}
    ({{ judge }} in ('overlap', 'lexical', 'prefilter', 'quorum', 'cascade') or {{ judge }} like '%+claimwise')
{%- endmacro %}
