{# Spark has no transactions, so each caller orders its statements to be safe to stop between and run again. #}
{% macro spark__run_atomically(statements, name) %}
    {% for text in statements %}
        {% call statement(name) %}{{ text }}{% endcall %}
    {% endfor %}
{% endmacro %}


{% macro spark__replace_relation(relation, existing, query) %}
    {% set drops = ['drop ' ~ existing.type ~ ' if exists ' ~ existing] if existing else [] %}
    {% do citegauge.run_atomically(drops + ['create ' ~ relation.type ~ ' ' ~ relation ~ ' as\n' ~ query]) %}
{% endmacro %}


{# `insert overwrite` empties a Parquet table before it runs its query, so a query that can fail fills a draft first. #}
{% macro spark__replace_rows(relation, columns, query) %}
    {% set draft = relation.replace_path(identifier='int_citegauge__draft_of_' ~ relation.identifier) %}
    {{ return([
        'drop table if exists ' ~ draft,
        'create table ' ~ draft ~ ' as\n' ~ query,
        'insert overwrite table ' ~ relation ~ ' (' ~ columns ~ ') select ' ~ columns ~ ' from ' ~ draft,
        'drop table ' ~ draft,
    ]) }}
{% endmacro %}


{# Spark reads the name itself, so it may also be `catalog.schema.table` or parquet.`path`. #}
{% macro spark__named_source(name, text) %}
    {% set relation = text if '.' in text else target.schema ~ '.' ~ text %}
    {{ return((relation, adapter.get_column_schema_from_query('select * from ' ~ relation ~ ' limit 0'))) }}
{% endmacro %}
