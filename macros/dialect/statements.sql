{# Runs the statements so that all or none take effect. `main` reports them as the model's own. #}
{% macro run_atomically(statements, name='main') %}
    {{- return(adapter.dispatch('run_atomically', 'citegauge')(statements, name)) -}}
{% endmacro %}

{% macro default__run_atomically(statements, name) %}
    {% call statement(name) %}{{ statements | join('\n;\n') }}{% endcall %}
    {% do adapter.commit() %}
{% endmacro %}

{% macro postgres__run_atomically(statements, name) %}
    {# Row estimates on many-column text keys are far too low, and lead to nested loops that never end and to large sorts. #}
    {% set settings = [
        'set local enable_nestloop = off',
        'set local enable_mergejoin = off',
        'set local jit = off',
        'set local work_mem = ' ~ citegauge.literal(var('citegauge_postgres_work_mem', '128MB')),
    ] %}
    {% do citegauge.default__run_atomically(settings + statements, name) %}
{% endmacro %}


{# A statement that makes other holders of the same name wait until this transaction ends. #}
{% macro transaction_lock(name) %}
    {{- return(adapter.dispatch('transaction_lock', 'citegauge')(name)) -}}
{% endmacro %}

{% macro default__transaction_lock(name) %}
    {{- return([]) -}}
{% endmacro %}

{% macro postgres__transaction_lock(name) %}
    {{- return(['select pg_advisory_xact_lock(hashtext(' ~ citegauge.literal('citegauge ' ~ name) ~ '))']) -}}
{% endmacro %}


{# Builds an internal table or view anew. #}
{% macro replace_relation(relation, existing, query) %}
    {{- return(adapter.dispatch('replace_relation', 'citegauge')(relation, existing, query)) -}}
{% endmacro %}

{% macro default__replace_relation(relation, existing, query) %}
    {% set drops = ['drop ' ~ existing.type ~ ' ' ~ existing] if existing and existing.type != relation.type else [] %}
    {% do citegauge.run_atomically(drops + ['create or replace ' ~ relation.type ~ ' ' ~ relation ~ ' as\n' ~ query]) %}
{% endmacro %}

{% macro postgres__replace_relation(relation, existing, query) %}
    {% if existing %}
        {# One at a time, since two cascades that reach the same views can deadlock. #}
        {% set drop = 'drop ' ~ existing.type ~ ' if exists ' ~ existing ~ ' cascade' %}
        {% do citegauge.run_atomically(citegauge.transaction_lock('drop') + [drop], 'drop') %}
    {% endif %}
    {% if relation.is_view %}
        {% do citegauge.run_atomically(['create view ' ~ relation ~ ' as\n' ~ query]) %}
    {% else %}
        {# The planner sorts where a hash table would spill, which on text keys takes twice as long. #}
        {% set hints = ['set local enable_sort = off'] if model.config.meta.get('has_many_groups') else [] %}
        {# Unlogged, because the next build derives it again. #}
        {% do citegauge.run_atomically(hints + ['create unlogged table ' ~ relation ~ ' as\n' ~ query, 'analyze ' ~ relation]) %}
    {% endif %}
{% endmacro %}


{# The statements that swap a table's rows and keep the table. #}
{% macro replace_rows(relation, columns, query) %}
    {{- return(adapter.dispatch('replace_rows', 'citegauge')(relation, columns | join(', '), query)) -}}
{% endmacro %}

{% macro default__replace_rows(relation, columns, query) %}
    {{- return([
        'delete from ' ~ relation,
        'insert into ' ~ relation ~ ' (' ~ columns ~ ') select ' ~ columns ~ ' from (\n' ~ query ~ '\n) as model',
    ]) -}}
{% endmacro %}


{% macro store_comments(relation) %}
    {{- return(adapter.dispatch('store_comments', 'citegauge')(relation)) -}}
{% endmacro %}

{% macro default__store_comments(relation) %}
{% endmacro %}

{% macro postgres__store_comments(relation) %}
    {% set comments = [alter_relation_comment(relation, model.description), alter_column_comment(relation, model.columns)] %}
    {% do citegauge.run_atomically(comments, 'comments') %}
{% endmacro %}
