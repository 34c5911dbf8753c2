{# Spellings match whatever their case, whether they use spaces, hyphens or underscores, and with a full stop. #}
{% macro spelling_key(text) -%}
    {#- A minus sign is no hyphen: -1 is not 1. -#}
    case when trim({{ text }}) like '-%' then '-' else '' end
    || lower(replace(replace(replace(trim(trailing '.' from trim({{ text }})), '_', ''), '-', ''), ' ', ''))
{%- endmacro %}

{# Whether a label is in the positive class. Null for a null label. #}
{% macro is_supported(label) -%}
    ({{ label }} in ('supported'{{ ", 'partial'" if var('citegauge_partial_is_supported') }}))
{%- endmacro %}

{# The statistics give a failed or missing call, and a tie among labelers, a label of their own. #}
{% macro is_verified(judge_label) -%}
    ({{ judge_label }} not in ('failed', 'missing'))
{%- endmacro %}

{% macro is_decided(gold_label) -%}
    ({{ gold_label }} not in ('unverifiable', 'disputed'))
{%- endmacro %}
