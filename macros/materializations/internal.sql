{# dbt's own table and view take a dozen round trips a model, which on small data is most of a build. #}

{% materialization citegauge_table, default %}
    {{ return(citegauge.build_internal('table', sql)) }}
{% endmaterialization %}

{% materialization citegauge_view, default %}
    {{ return(citegauge.build_internal('view', sql)) }}
{% endmaterialization %}

{% macro build_internal(kind, query) %}
    {% set relation = this.incorporate(type=kind) %}
    {% do citegauge.replace_relation(relation, load_cached_relation(this), query) %}
    {{ return({'relations': [relation]}) }}
{% endmacro %}
