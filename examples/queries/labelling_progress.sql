-- How far has labelling come? Estimates start once every stratum has a label.
select
    suite,
    level,
    stratum,
    count(*) as n_drawn,
    count(*) filter (where status = 'unlabeled') as n_waiting
from v_citation_gold_sample
group by suite, level, stratum
order by n_waiting desc
