{% macro schema_version() %}{{ return(1) }}{% endmacro %}


{#
    The statements that bring the source tables to this release's schema, or none if they are there.
    `tables` are the entries of sources.yml; `stored` maps each table in the schema to its column names;
    `versions` maps each table that citegauge made to its version.
    It touches no database, so that `citegauge load` can render it too without starting dbt.
#}
{% macro source_schema_statements(schema, tables, stored, versions) %}
    {% set version = citegauge.schema_version() %}
    {% set registry = schema ~ '.citegauge_schema' %}
    {% set statements = [] %}

    {% if versions and versions.values() | max > version %}
        {% do exceptions.raise_compiler_error(
            'A newer citegauge wrote this database (schema ' ~ versions.values() | max ~ ', this one reads ' ~ version ~ '). Upgrade citegauge.'
        ) %}
    {% endif %}
    {% if 'citegauge_schema' not in stored %}
        {% do statements.append('create schema if not exists ' ~ schema) %}
        {% do statements.append(
            'create table ' ~ registry ~ ' (table_name ' ~ citegauge.data_type('text') ~ ', version bigint)'
        ) %}
    {% endif %}

    {# Before the tables themselves: on Spark a run can stop halfway, and the next must know them for its own. #}
    {% set entries = [] %}
    {% for table in tables if versions.get(table.identifier or table.name) != version %}
        {% do entries.append("('" ~ (table.identifier or table.name) ~ "', " ~ version ~ ')') %}
    {% endfor %}
    {% if entries %}
        {% do statements.append('insert into ' ~ registry ~ ' values ' ~ entries | join(', ')) %}
    {% endif %}

    {% for table in tables %}
        {% set name = table.identifier or table.name %}
        {% if name in stored and name not in versions %}
            {% do exceptions.raise_compiler_error(
                schema ~ '.' ~ name ~ ' exists and citegauge did not create it, so it is left alone. '
                ~ 'Use another schema, or read it through the var citegauge_' ~ table.name ~ '.'
            ) %}
        {% endif %}

        {% set definitions = [] %}
        {% for column in table.columns if column.name not in stored.get(name, []) %}
            {% set default = {'suite': "'default'", 'loaded_at': citegauge.utc_now()}.get(column.name) %}
            {% do definitions.append(
                column.name ~ ' ' ~ citegauge.data_type(column.data_type) ~ (' default ' ~ default if default else '')
            ) %}
        {% endfor %}

        {% if name not in stored %}
            {% do statements.append('create table ' ~ schema ~ '.' ~ name ~ ' (' ~ definitions | join(', ') ~ ')') %}
        {% else %}
            {% for definition in definitions %}
                {% do statements.append('alter table ' ~ schema ~ '.' ~ name ~ ' add column ' ~ definition) %}
            {% endfor %}
        {% endif %}
    {% endfor %}
    {{ return(statements) }}
{% endmacro %}
