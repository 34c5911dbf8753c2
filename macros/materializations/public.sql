{#
    A public relation is a table made from its contract and never dropped, not even by --full-refresh.
    Its rows are swapped in one transaction, so views and grants on it survive rebuilds and failed builds.
#}
{% materialization citegauge_public, default %}
    {% set relation = this.incorporate(type='table') %}
    {% set existing = load_cached_relation(this) %}
    {% do citegauge.enforce_contract(sql) %}

    {% set definitions = {} %}
    {% for column in model.columns.values() %}
        {% do definitions.update({column.name: column.name ~ ' ' ~ citegauge.data_type(column.data_type)}) %}
    {% endfor %}

    {% set changes = [] %}
    {% if existing %}
        {% set stored = adapter.get_columns_in_relation(existing) | map(attribute='name') | list %}
        {% for name, definition in definitions.items() if name not in stored %}
            {% do changes.append('alter table ' ~ relation ~ ' add column ' ~ definition) %}
        {% endfor %}
    {% else %}
        {% do changes.append('create table ' ~ relation ~ ' (' ~ definitions.values() | join(', ') ~ ')') %}
    {% endif %}

    {% if pre_hooks %}{{ run_hooks(pre_hooks) }}{% endif %}
    {% do citegauge.run_atomically(
        citegauge.transaction_lock(relation.identifier) + changes + citegauge.replace_rows(relation, definitions.keys(), sql)
    ) %}
    {% do citegauge.store_comments(relation) %}
    {% if post_hooks or config.get('grants') %}
        {% call statement('begin') %}select 1{% endcall %}
        {{ run_hooks(post_hooks) }}
        {% do apply_grants(relation, config.get('grants'), should_revoke=existing is not none) %}
        {% do adapter.commit() %}
    {% endif %}
    {{ return({'relations': [relation]}) }}
{% endmaterialization %}


{# The query must give exactly the contract's columns. The table's own types then hold it to theirs. #}
{% macro enforce_contract(query) %}
    {% set given = adapter.get_column_schema_from_query('select * from (\n' ~ query ~ '\n) as model limit 0') | map(attribute='name') | list %}
    {% set missing = model.columns | reject('in', given) | list %}
    {% set extra = given | reject('in', model.columns) | list %}
    {% if missing or extra %}
        {% do exceptions.raise_compiler_error(
            model.name ~ ' breaks its contract. Missing columns: ' ~ missing ~ '. Columns outside the contract: ' ~ extra ~ '.'
        ) %}
    {% endif %}
{% endmacro %}
