{% macro verdict_columns() -%}
    suite, run_id, claim_key, judge, config, label, recorded_label, score, confidence, rationale,
    n_calls, n_failed_calls, cost_usd, judged_at, loaded_at, is_loaded
{%- endmacro %}


{#
    Every verdict, or those on the items in the relation `of_items`.
    The items are joined before the union, since PostgreSQL would otherwise read every call to keep a few.
#}
{% macro verdicts(of_items=none) -%}
    {%- for part in [ref('int_citegauge__single_verdicts'), ref('int_citegauge__derived_verdicts')] %}
        select part.* from {{ part }} as part
        {%- if of_items %} inner join {{ of_items }} as wanted on {{ citegauge.same_item('part', 'wanted') }}{% endif %}
        {{ 'union all' if not loop.last }}
    {%- endfor %}
{%- endmacro %}
