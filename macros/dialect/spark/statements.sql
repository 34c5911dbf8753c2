{# Spark has no transactions, so each caller orders its statements to be safe to stop between and run again. #}
{% macro spark__run_atomically(statements, name) %}
    {% for text in statements %}
        {% call statement(name) %}{{ text }}{% endcall %}
    {% endfor %}
{% endmacro %}


{% macro spark__replace_relation(relation, existing, query) %}
    {% set drops = ['drop ' ~ existing.type ~ ' if exists ' ~ existing] if existing else [] %}
    {% if relation.is_view %}
        {% do citegauge.run_atomically(drops + ['create view ' ~ relation ~ ' as\n' ~ query]) %}
    {% else %}
        {% set rows = 'select * from (\n' ~ query ~ '\n) as model' %}
        {% set draft, filling = citegauge.spark_draft(relation, shape=rows, rows=rows) %}
        {% do citegauge.run_atomically(filling + drops + ['alter table ' ~ draft ~ ' rename to ' ~ relation]) %}
    {% endif %}
{% endmacro %}


{# `insert overwrite` empties a Parquet table before it runs its query, so a query that can fail fills a draft first. #}
{% macro spark__replace_rows(relation, columns, query) %}
    {% set select = 'select ' ~ columns ~ ' from ' %}
    {% set draft, filling = citegauge.spark_draft(relation, shape=select ~ relation, rows=select ~ '(\n' ~ query ~ '\n) as model') %}
    {{ return(filling + ['insert overwrite table ' ~ relation ~ ' (' ~ columns ~ ') ' ~ select ~ draft, 'drop table ' ~ draft]) }}
{% endmacro %}


{#
    A table beside `relation`, and the statements that give it the columns of one query and the rows of another.
    It starts empty because a `create table as` that fails can leave files that no table owns, which block that name for good.
#}
{% macro spark_draft(relation, shape, rows) %}
    {% set draft = relation.replace_path(identifier='int_citegauge__draft_of_' ~ relation.identifier) %}
    {{ return((draft, [
        'drop table if exists ' ~ draft,
        'create table ' ~ draft ~ ' as ' ~ shape ~ ' limit 0',
        'insert into ' ~ draft ~ ' ' ~ rows,
    ])) }}
{% endmacro %}


{# Spark reads the name itself, so it may also be `catalog.schema.table` or parquet.`path`. #}
{% macro spark__named_source(name, text) %}
    {% set relation = text if '.' in text else target.schema ~ '.' ~ text %}
    {{ return((relation, adapter.get_column_schema_from_query('select * from ' ~ relation ~ ' limit 0'))) }}
{% endmacro %}
