-- Which judge can we rely on? The lower end of κ ranks them, so that few labels do not flatter one.
select
    suite,
    level,
    judge,
    kappa,
    kappa_low,
    coverage,
    cost_per_1000,
    caveat
from v_citation_judge_eval
where slice_by = 'all'
order by suite, level, kappa_low desc nulls last
