-- Is the rate on our dashboard within the interval that the labels give?
select
    quality.suite,
    quality.judge,
    quality.slice as config,
    quality.naive_support_rate,
    truth.support_rate,
    quality.naive_support_rate between truth.support_rate_low and truth.support_rate_high as is_plausible
from v_citation_verdict_quality as quality
inner join v_citation_support_estimate as truth using (suite, level, slice_by, slice)
where quality.slice_by = 'config'
order by quality.suite, quality.judge, quality.slice
