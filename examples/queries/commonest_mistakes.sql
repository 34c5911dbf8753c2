-- What does each judge get wrong, as a share of all items?
select
    suite,
    judge,
    judge_label,
    gold_label,
    weighted_share
from v_citation_confusion
where slice_by = 'all' and judge_label != gold_label
order by suite, judge, weighted_share desc
