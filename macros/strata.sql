{% macro stratum_priority(stratum) -%}
    case {{ stratum }} when 'disagree' then 1 when 'fail_open' then 2 when 'entail_low' then 3 else 4 end
{%- endmacro %}


{#
    Repeats each row of `relation` once for every slice that it is in, adding `slice_by` and `slice`.
    The relation needs `config`, `stratum` and `is_low_confidence`; a null stratum is in no stratum slice.
#}
{% macro sliced(relation) -%}
    {%- set slices = {
        'all': "'all'",
        'config': 'config',
        'stratum': 'stratum',
        'low_confidence': "case when is_low_confidence then 'low_confidence' end",
    } -%}
    select * from (
        select
            unsliced.*,
            kinds.slice_by,
            case kinds.slice_by
                {%- for name, value in slices.items() %} when '{{ name }}' then {{ value }}{% endfor %}
            end as slice
        from {{ relation }} as unsliced
        cross join (values {% for name in slices %}('{{ name }}'){{ ', ' if not loop.last }}{% endfor %}) as kinds (slice_by)
    ) as sliced
    where slice is not null
{%- endmacro %}

{% macro slice_key() %}{{ return(['suite', 'judge', 'level', 'slice_by', 'slice']) }}{% endmacro %}

{# The items that no statistic tells apart, whatever the judges said. #}
{% macro part_key() %}{{ return(['suite', 'level', 'config', 'is_low_confidence', 'frame_cell', 'first_loaded_at']) }}{% endmacro %}

{# `alias.a, alias.b, ...` #}
{% macro columns_of(alias, columns) -%}
    {%- for column in columns %}{{ alias }}.{{ column }}{{ ', ' if not loop.last }}{% endfor -%}
{%- endmacro %}
