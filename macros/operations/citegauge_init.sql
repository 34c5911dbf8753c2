{# Creates or upgrades the source tables. Safe to repeat. #}
{% macro citegauge_init() %}
    {% set home = source('citegauge', 'gold') %}
    {% set registry = home.replace_path(identifier='citegauge_schema') %}

    {# A source that a var points elsewhere needs no table here. #}
    {% set tables = [] %}
    {% for node in graph.sources.values() if node.source_name == 'citegauge' and not var('citegauge_' ~ node.name, none) %}
        {% do tables.append({'name': node.name, 'identifier': node.identifier, 'columns': node.columns.values()}) %}
    {% endfor %}

    {% set stored = {} %}
    {% for name in [registry.identifier] + tables | map(attribute='identifier') | list %}
        {% set columns = adapter.get_columns_in_relation(home.replace_path(identifier=name)) %}
        {% if columns %}
            {% do stored.update({name: columns | map(attribute='name') | list}) %}
        {% endif %}
    {% endfor %}

    {% set versions = {} %}
    {% if registry.identifier in stored %}
        {% for row in run_query('select table_name, max(version) as version from ' ~ registry ~ ' group by table_name') %}
            {% do versions.update({row[0]: row[1] | int}) %}
        {% endfor %}
    {% endif %}

    {% set statements = citegauge.source_schema_statements(adapter.quote(home.schema), tables, stored, versions) %}
    {% if statements %}
        {% do citegauge.run_atomically(statements, 'init') %}
    {% endif %}
{% endmacro %}
