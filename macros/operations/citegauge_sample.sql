{#
    Brings the sample of each suite and level that `judge` scored up to n items. Repeating it draws nothing new.
    It draws from the last build, and the next build shows the draw in v_citation_gold_sample.
#}
{% macro citegauge_sample(n, judge, plan='neyman', seed='citegauge') %}
    {% if n is not integer or n < 1 %}
        {% do exceptions.raise_compiler_error('n must be a whole number from 1, not ' ~ n ~ '.') %}
    {% endif %}
    {% if plan not in ['neyman', 'round-robin'] %}
        {% do exceptions.raise_compiler_error('plan must be neyman or round-robin, not ' ~ plan ~ '.') %}
    {% endif %}
    {% set counts = ref('int_citegauge__verdict_counts') %}
    {% if not adapter.get_columns_in_relation(counts) %}
        {% do exceptions.raise_compiler_error('There is nothing to draw from yet. Run dbt build first.') %}
    {% endif %}
    {% if not run_query(citegauge.judged_levels(judge)).rows %}
        {% set judges = run_query('select distinct judge from ' ~ counts ~ ' order by judge limit 30').columns[0].values() %}
        {% do exceptions.raise_compiler_error(
            'The judge ' ~ judge ~ ' has no verdicts. ' ~ ('These have: ' ~ judges | join(', ') ~ '.' if judges else 'Load some first.')
        ) %}
    {% endif %}

    {% do citegauge.citegauge_init() %}
    {% do citegauge.run_atomically(
        citegauge.transaction_lock('sample')
        + [citegauge.frame_insert(judge, n, plan), citegauge.draws_insert(judge, n, plan, seed)],
        'sample'
    ) %}
    {% do citegauge.log_sample(judge, n) %}
{% endmacro %}


{% macro log_sample(judge, n) %}
    {% set query %}
        with candidates as ({{ citegauge.sampling_candidates(judge) }}),

        undrawn_cells as (
            select suite, level, count(*) as n_cells
            from (
                select suite, level, cohort, stratum, band from ({{ citegauge.stored_rows('frame') }}) as frame
                except
                select suite, level, cohort, stratum, band from ({{ citegauge.stored_rows('draws') }}) as draws
            ) as cells
            group by suite, level
        )

        select budgets.suite, budgets.level, budgets.n_drawn, costs.n_items, costs.opening_cost, undrawn_cells.n_cells
        from ({{ citegauge.sampling_budgets(judge, n) }}) as budgets
        left join ({{ citegauge.opening_costs('candidates') }}) as costs on {{ citegauge.same('budgets', 'costs', ['suite', 'level']) }}
        left join undrawn_cells on {{ citegauge.same('budgets', 'undrawn_cells', ['suite', 'level']) }}
        order by budgets.suite, budgets.level
    {% endset %}
    {% set rows = run_query(query).rows %}
    {% for row in rows %}
        {% set place = 'Suite ' ~ row.suite ~ ', ' ~ row.level ~ 's: ' %}
        {% if rows | length <= 10 %}
            {% do log(place ~ 'the sample holds ' ~ row.n_drawn | int ~ ' items.', info=true) %}
        {% endif %}
        {% if row.n_items %}
            {% do log(
                place ~ row.n_items | int ~ ' newer items are not covered. A sample of '
                ~ (row.n_drawn + row.opening_cost) | int ~ ' would cover them.', info=true
            ) %}
        {% endif %}
        {% if row.n_cells %}
            {% do log(
                place ~ 'there is no estimate until every stratum is drawn from. That takes a sample of at least '
                ~ (row.n_drawn + row.n_cells) | int ~ '.', info=true
            ) %}
        {% endif %}
    {% endfor %}
{% endmacro %}
