{# An item is (suite, run_id, claim_key). claim_key is '' for a whole answer, since a null would defeat every join. #}

{% macro same_item(left, right) -%}
    {{ left }}.suite = {{ right }}.suite and {{ left }}.run_id = {{ right }}.run_id and {{ left }}.claim_key = {{ right }}.claim_key
{%- endmacro %}

{% macro level_of(claim_key) -%}
    case when {{ claim_key }} = '' then 'answer' else 'claim' end
{%- endmacro %}

{# `left.a = right.a and ...` for columns that are never null. #}
{% macro same(left, right, columns) -%}
    {%- for column in columns %}{{ left }}.{{ column }} = {{ right }}.{{ column }}{{ ' and ' if not loop.last }}{% endfor -%}
{%- endmacro %}

{# Orders rows newest first: by their own time where every row of the key has one, then by load order. #}
{% macro newest_first(own_time, all_are_dated) -%}
    case when {{ all_are_dated }} then {{ own_time }} end desc nulls last,
    loaded_at desc nulls last,
    load_row desc nulls last
{%- endmacro %}

{# Names a cell within its suite and level, from the columns of the frame or the draws. #}
{% macro cell_name() -%}
    {{ citegauge.as_text('cohort') }} || '/' || stratum || '/' || {{ citegauge.as_text('band') }}
{%- endmacro %}

{% macro cohort_and_stratum(cell) -%}
    split_part({{ cell }}, '/', 1), split_part({{ cell }}, '/', 2)
{%- endmacro %}

{# Stands in for the load time of a row that has none. #}
{% macro earliest_time() -%}
    {{ citegauge.as_type("'1970-01-01'", 'timestamp') }}
{%- endmacro %}

{# A seeded pseudo-random order of items that is the same on every engine. The lengths keep (a, bc) apart from (ab, c). #}
{% macro item_hash(alias, seed) -%}
    md5({{ seed }}
        {%- for column in ['suite', 'run_id', 'claim_key'] %}
            || '|' || {{ citegauge.as_text('length(' ~ alias ~ '.' ~ column ~ ')') }} || '|' || {{ alias }}.{{ column }}
        {%- endfor %})
{%- endmacro %}
