{{ config(materialized='citegauge_view') }}
{% set is = citegauge.citation_patterns() %}
{% set layout = citegauge.sentence_patterns() %}
{% set search = citegauge.regex_search %}
{% set lower_case = '[a-zß-öø-ÿа-я]' %}

-- One row per sentence, list item or table row of an answer: its pieces, joined wherever a cut ended nothing.
with pieces as (
    select
        *,
        {{ citegauge.contains('piece', citegauge.literal('\n')) }} as ends_line,
        case when piece like '%. ' then true else {{ search('piece', layout.stop) }} end as ends_in_stop,
        {{ search('piece', layout.citations_only) }} as is_citations_only,
        -- The word before a full stop, and what follows that stop.
        case when piece not like '%]. ' then {{ citegauge.regex_extract('right(piece, 30)', "[A-Za-zÀ-ÿ'’][A-Za-zÀ-ÿ'’.]*\\.(?: ?\\[[0-9, -]+\\])*" ~ is.space ~ '+$') }} end as ending,
        lead(piece) over (partition by suite, run_id order by place) as next_piece
    from {{ ref('int_citegauge__sentence_pieces') }}
),

ended_pieces as (
    select
        pieces.suite,
        pieces.run_id,
        pieces.loaded_at,
        pieces.place,
        pieces.piece,
        -- A citation after the full stop belongs to the sentence before, unless it is the subject of the next.
        pieces.is_citations_only and (
            pieces.ends_line or pieces.ends_in_stop or not {{ search("coalesce(pieces.next_piece, '')", '^' ~ lower_case) }}
        ) as is_trailing,
        case
            when pieces.place = 0 or pieces.next_piece is null then true
            when pieces.piece like '%]. ' and ascii(pieces.next_piece) between 65 and 90 then true
            -- A sentence goes on past the end of a line that was only wrapped, and past a displayed formula.
            when pieces.ends_line
                then not (
                    ({{ search('pieces.piece', '[a-z,] ?\n$') }} and {{ search('pieces.next_piece', '^' ~ lower_case ~ '[a-z ]') }})
                    or (not pieces.ends_in_stop and {{ search('pieces.next_piece', '^(?:\\$\\$|[Ww]here [^?]*$)') }})
                    or ({{ search('pieces.piece', ':' ~ layout.gap ~ '+$') }} and {{ search('pieces.next_piece', '^[A-Za-z][^=\n]* = ') }})
                )
            when not pieces.ends_in_stop then false
            when {{ search('pieces.piece', '(?:^[ *]*' ~ layout.bullet ~ '|: 1\\.)[*]*' ~ is.space ~ '*$') }} then false
            when {{ search('pieces.piece', layout.date_end) }} then {{ search('pieces.next_piece', '^[A-Z]') }}
            when {{ search('pieces.next_piece', '^(?:[,;:、]|と|って|이?라고|이?라는|[고며] )') }} then false
            -- After a short word, a quotation, "!" or "...", lower case goes on with the sentence. "iPhone" does not.
            when {{ search('pieces.next_piece', '^' ~ lower_case ~ '+(?:[^A-Za-z]|$)') }}
                then
                    abbreviations.abbreviation is null
                    and {{ search('pieces.piece', '(?:[A-Za-z]{4}|[^.A-Za-z])\\.(?: ?' ~ is.marker ~ ')* +$|[。！？]' ~ layout.gap ~ '*$') }}
            when pieces.ending is null or {{ citegauge.contains('pieces.ending', "'['") }} then true
            when abbreviations.goes_on = 'always' then false
            when abbreviations.goes_on = 'before_number' then not {{ search('pieces.next_piece', '^[0-9(§$]') }}
            -- "J. Smith" and "U.S. Army" go on, and "vitamin D. It" does not.
            when abbreviations.goes_on = 'before_name' or {{ search('pieces.ending', '^(?:[A-Z]|(?:[A-Za-z][a-z]?\\.)+[A-Za-z])\\.[^A-Za-z]') }}
                then coalesce(
                    lower({{ citegauge.regex_replace(citegauge.regex_extract('pieces.next_piece', "^[*]*[A-Z][a-z]*[ ,'’]"), '[^A-Za-z]', '') }})
                    in (select stop_words.word from {{ ref('citegauge_stop_words') }} as stop_words),
                    false
                )
            else true
        end as ends_sentence
    from pieces
    left join {{ ref('citegauge_abbreviations') }} as abbreviations
        on lower({{ citegauge.regex_extract('pieces.ending', '^[A-Za-zÀ-ÿ.]*\\.') }}) = abbreviations.abbreviation
),

started_pieces as (
    select
        *,
        not is_trailing
        and lag(ends_sentence or is_trailing) over (partition by suite, run_id order by place) as starts_sentence
    from ended_pieces
),

numbered_pieces as (
    select
        *,
        count(case when starts_sentence or place = 1 then 1 end)
            over (partition by suite, run_id order by place rows unbounded preceding) as sentence_number
    from started_pieces
)

select
    suite,
    run_id,
    sentence_number,
    min(loaded_at) as loaded_at,
    {{ citegauge.array_join(citegauge.collect('piece', ['place']), '') }} as written
from numbered_pieces
group by suite, run_id, sentence_number
