{% macro spark__empty_array() -%}
    cast(array() as array<string>)
{%- endmacro %}

{% macro spark__array_size(array) -%}
    array_size({{ array }})
{%- endmacro %}

{% macro spark__array_has(array, element) -%}
    array_contains({{ array }}, {{ element }})
{%- endmacro %}

{# `split` takes a pattern, in which \Q and \E quote plain text. #}
{% macro spark__split_text(text, separator) -%}
    split({{ text }}, '\\Q' || {{ separator }} || '\\E')
{%- endmacro %}

{% macro spark__array_join(array, separator) -%}
    array_join({{ array }}, {{ separator }})
{%- endmacro %}

{# `collect_list` has no order, so it gathers structs that sort by their first fields. #}
{% macro spark__collect(value, order_by) -%}
    case when count({{ value }}) > 0 then sort_array(collect_list(case when {{ value }} is not null then struct(
        {%- for column in order_by %}{{ column }} as key_{{ loop.index }}, {% endfor %}{{ value }} as element
    ) end)).element end
{%- endmacro %}

{% macro spark__explode(array) -%}
    explode({{ array }})
{%- endmacro %}

{# `posexplode` counts from 0, and puts the place first. #}
{% macro spark__explode_numbered(array, element, place) -%}
    inline(transform({{ array }}, (item, offset) -> struct(item as {{ element }}, offset + 1 as {{ place }})))
{%- endmacro %}

{% macro spark__array_concat(first, second) -%}
    concat(coalesce({{ first }}, array()), coalesce({{ second }}, array()))
{%- endmacro %}
