{% set key = ['suite', 'judge', 'level'] %}

-- The judge and a second person are each held against one person at a time, on the same items.
-- Holding the judge against the majority would give it an easier target than the people have.
with votes as (
    select
        suite,
        run_id,
        claim_key,
        {{ citegauge.is_supported('label') }} as says_supported,
        count(*) as n_votes,
        sum(count(*)) over (partition by suite, run_id, claim_key) as n_people
    from {{ ref('int_citegauge__labeler_votes') }}
    where not is_model and {{ citegauge.is_decided('label') }}
    group by 1, 2, 3, 4
),

judged_votes as (
    select
        votes.*,
        graded.judge,
        graded.level,
        {{ citegauge.is_supported('graded.judge_label') }} as judge_says_supported,
        {{ citegauge.ratio('votes.n_votes', 'votes.n_people') }} as item_share,
        {{ citegauge.ratio('votes.n_votes - 1', 'votes.n_people - 1') }} as share_agreeing
    from votes
    inner join {{ ref('int_citegauge__graded_verdicts') }} as graded on {{ citegauge.same_item('votes', 'graded') }}
    where votes.n_people > 1 and {{ citegauge.is_verified('graded.judge_label') }}
),

class_pairs as (
    {% for rater, class, weight in [
        ('judge', 'judge_says_supported', 'item_share'),
        ('people', 'says_supported', 'item_share * share_agreeing'),
        ('people', 'not says_supported', 'item_share * (1 - share_agreeing)'),
    ] %}
        select
            {{ key | join(', ') }},
            '{{ rater }}' as rater,
            {{ class }} as left_class,
            says_supported as right_class,
            false as is_ac1,
            sum({{ weight }}) as total_weight
        from judged_votes
        group by 1, 2, 3, 4, 5, 6, 7
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

agreements as (
    {{ citegauge.with_agreement('class_pairs', key + ['rater']) }}
)

select
    {{ key | join(', ') }},
    round(max(group_weight)) as n_items,
    max(case when rater = 'judge' then estimate end) as judge_kappa,
    max(case when rater = 'people' then estimate end) as people_kappa
from agreements
group by {{ key | join(', ') }}
