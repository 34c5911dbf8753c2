{# The relation that the var `citegauge_<name>` names, and its columns. `text` is `table`, `schema.table` or a rendered ref(). #}
{% macro named_source(name, text) %}
    {{- return(adapter.dispatch('named_source', 'citegauge')(name, text | string)) -}}
{% endmacro %}

{% macro default__named_source(name, text) %}
    {% set parts = (text | replace('"', '') | replace('`', '')).split('.') %}
    {% set schema = parts[-2] if parts | length > 1 else target.schema %}
    {% set database = parts[-3] if parts | length > 2 else this.database %}
    {% set relation = api.Relation.create(database=database, schema=schema, identifier=parts[-1]) %}
    {% set columns = adapter.get_columns_in_relation(relation) %}
    {% if not columns %}
        {% do exceptions.raise_compiler_error('The var citegauge_' ~ name ~ ' names ' ~ text ~ ', which does not exist.') %}
    {% endif %}
    {{ return((relation, columns)) }}
{% endmacro %}
