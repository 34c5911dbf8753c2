{% set key = citegauge.slice_key() | join(', ') %}
{% set rates = {'failure': ['n_failed', 'n_verdicts'], 'support': ['n_supported', 'n_verified']} %}

with sliced as (
    {{ citegauge.sliced(ref('int_citegauge__verdict_counts')) }}
),

days as (
    select
        {{ key }},
        day,
        sum(n) as n_verdicts,
        {{ citegauge.count_where("label = 'failed'") }} as n_failed,
        {{ citegauge.count_where("label != 'failed'") }} as n_verified,
        {{ citegauge.count_where(citegauge.is_supported('label')) }} as n_supported
    from sliced
    where day is not null and slice_by in ('all', 'config')
    group by {{ key }}, day
),

baselines as (
    select
        *,
        {% for name, (hits, n) in rates.items() %}
            {% set rate = citegauge.ratio(hits, n) %}
            {{ rate }} as {{ name }}_rate,
            sum({{ hits }}) over earlier as {{ name }}_base_hits,
            sum({{ n }}) over earlier as {{ name }}_base_n,
            sum({{ hits }} * {{ rate }}) over earlier as {{ name }}_base_squares,
            count({{ rate }}) over earlier as {{ name }}_base_days,
            min({{ rate }}) over earlier as {{ name }}_base_min,
            max({{ rate }}) over earlier as {{ name }}_base_max,
            lag({{ rate }}) over (partition by {{ key }} order by day)
                as {{ name }}_before{% if not loop.last %},{% endif %}
        {% endfor %}
    from days
    window earlier as (partition by {{ key }} order by day rows between 14 preceding and 1 preceding)
),

dispersions as (
    select
        *,
        {% for name in rates %}
            {% set base = citegauge.ratio(name ~ '_base_hits', name ~ '_base_n') %}
            {{ base }} as {{ name }}_rate_baseline,
            -- Pearson's chi-squared over its degrees of freedom, capped so that one outage cannot mask the next.
            least(greatest(coalesce({{ citegauge.ratio(
                name ~ '_base_squares - ' ~ name ~ '_base_hits * ' ~ base,
                base ~ ' * (1 - ' ~ base ~ ') * (' ~ name ~ '_base_days - 1)'
            ) }}, 1), 1), 10) as {{ name }}_dispersion{% if not loop.last %},{% endif %}
        {% endfor %}
    from baselines
)

select
    {{ key }},
    day,
    n_verdicts,
    n_verified,
    {% for name, (hits, n) in rates.items() %}
        {{ name }}_rate,
        {{ name }}_rate_baseline,
        {{ citegauge.is_shift(hits, n, name ~ '_base_hits', name ~ '_base_n', name ~ '_dispersion') }}
        -- An outage stays in the baseline for two weeks. The ordinary days after it are no shift.
        and (
            {{ name }}_rate not between {{ name }}_base_min and {{ name }}_base_max
            or abs({{ name }}_rate - {{ name }}_before) >= {{ var('citegauge_min_shift') }}
        ) as is_{{ name }}_shift{% if not loop.last %},{% endif %}
    {% endfor %}
from dispersions
