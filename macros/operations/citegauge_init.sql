{# Creates or upgrades the source tables. Safe to repeat. #}
{% macro citegauge_init() %}
    {% set tables = [] %}
    {% set stored = {} %}
    {% set versions = {} %}
    {% set home = source('citegauge', 'gold') %}

    {% for relation in adapter.list_relations_without_caching(home.without_identifier()) %}
        {% do stored.update({relation.identifier: relation}) %}
    {% endfor %}
    {% if 'citegauge_schema' in stored %}
        {% for row in run_query('select table_name, max(version) as version from ' ~ stored.citegauge_schema ~ ' group by table_name') %}
            {% do versions.update({row[0]: row[1] | int}) %}
        {% endfor %}
    {% endif %}

    {# A source that a var points elsewhere needs no table here. #}
    {% for node in graph.sources.values() if node.source_name == 'citegauge' and not var('citegauge_' ~ node.name, none) %}
        {% do tables.append({'name': node.name, 'identifier': node.identifier, 'columns': node.columns.values()}) %}
        {% if node.identifier in stored %}
            {% set columns = adapter.get_columns_in_relation(stored[node.identifier]) %}
            {% do stored.update({node.identifier: columns | map(attribute='name') | list}) %}
        {% endif %}
    {% endfor %}

    {% set statements = citegauge.source_schema_statements(adapter.quote(home.schema), tables, stored, versions) %}
    {% if statements %}
        {% do citegauge.run_atomically(statements, 'init') %}
    {% endif %}
{% endmacro %}
