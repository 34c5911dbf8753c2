-- One row per likeness and judge: the verdict that all of those items have, and the stratum that it puts them in.
with verdicts as (
    {{ citegauge.verdicts(of_items=ref('int_citegauge__specimens')) }}
),

votes as (
    select
        specimens.likeness,
        specimens.level,
        specimens.frame_stratum,
        specimens.has_high_cite_f1,
        coalesce(cast(verdicts.judged_at as date), specimens.answered_on) as day,
        verdicts.judge,
        verdicts.label,
        verdicts.recorded_label,
        verdicts.n_calls,
        verdicts.n_failed_calls,
        verdicts.is_loaded,
        case when verdicts.label != 'failed' then {{ citegauge.is_supported('verdicts.label') }} end as vote
    from verdicts
    inner join {{ ref('int_citegauge__specimens') }} as specimens
        on {{ citegauge.same_item('verdicts', 'specimens') }}
),

tallies as (
    select
        likeness,
        sum(case when is_loaded and vote then 1 when is_loaded and not vote then -1 else 0 end) as margin,
        bool_or(case when judge = 'lexical' then vote end) as lexical_vote
    from votes
    group by likeness
)

select
    votes.*,
    case
        -- Until a draw has fixed an item's stratum, each judge sees it in the stratum that the judge would give it.
        when votes.frame_stratum is not null then votes.frame_stratum
        when votes.label = 'failed' then 'fail_open'
        when votes.vote then 'random'
        when
            coalesce(
                -- cite_f1 describes a whole answer, so for a claim it only stands in for the claim's own overlap.
                case when votes.level = 'claim' then tallies.lexical_vote end,
                votes.has_high_cite_f1,
                tallies.lexical_vote,
                -- The judge voted no, so adding its vote back leaves the other judges' margin.
                tallies.margin + cast(votes.is_loaded as int) > 0
            )
            then 'disagree'
        else 'entail_low'
    end as stratum
from votes
inner join tallies on votes.likeness = tallies.likeness
