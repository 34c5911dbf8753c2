{#
    A source's rows with exactly the columns and types of sources.yml.
    The var `citegauge_<name>` points it at a table of the user's, and `citegauge_<name>_columns` renames columns.
    A column that the table lacks is null, and an absent default table is empty.
#}
{% macro source_rows(name) %}
    {%- set default = source('citegauge', name) -%}
    {%- set named = var('citegauge_' ~ name, none) -%}
    {%- if not execute %}{{ return('select 1') }}{% endif -%}

    {%- if named -%}
        {%- set relation, columns = citegauge.named_source(name, named) -%}
    {%- else -%}
        {%- set relation = adapter.get_relation(default.database, default.schema, default.identifier) -%}
        {%- set columns = adapter.get_columns_in_relation(relation) if relation else [] -%}
    {%- endif -%}
    {%- set stored = {} -%}
    {%- for column in columns -%}
        {%- do stored.update({column.name | lower: column}) -%}
    {%- endfor -%}
    {%- set renames = var('citegauge_' ~ name ~ '_columns', {}) -%}

    select
    {%- for column in graph.sources['source.citegauge.citegauge.' ~ name].columns.values() %}
        {%- set wanted = renames.get(column.name, column.name) %}
        {%- set found = stored.get(wanted | lower) %}
        {%- if relation and not found and (column.name in renames or column.config.meta.get('required')) %}
            {%- do exceptions.raise_compiler_error(
                relation ~ ' has no column ' ~ wanted ~ '. It has: ' ~ stored | join(', ')
                ~ '. Name the right one in the var citegauge_' ~ name ~ '_columns: {' ~ column.name ~ ': ...}.'
            ) %}
        {%- endif %}
        {%- set value = adapter.quote(found.name) if found else 'null' %}
        {%- set typed = citegauge.as_utc(value, found.dtype) if found and column.data_type == 'timestamp'
            else citegauge.as_type(value, column.data_type) %}
        {{ "coalesce(" ~ typed ~ ", 'default')" if column.name == 'suite' else typed }} as {{ column.name }}{{ ',' if not loop.last }}
    {%- endfor %}
    {{ 'from ' ~ relation if relation else 'where 1 = 0' }}
{%- endmacro %}
