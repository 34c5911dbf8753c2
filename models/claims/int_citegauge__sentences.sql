{{ config(materialized='citegauge_view') }}
{% set is, layout = citegauge.citation_patterns(), citegauge.sentence_patterns() %}
{% set search, extract = citegauge.regex_search, citegauge.regex_extract %}
{% set lower_case = '[a-zß-öø-ÿа-я]' %}
{% set predicate = '^(?:[^\n]' ~ lower_case ~ '|[^ ][가-힣ぁ-ん])' %}
{% set has_stop = search('endings.piece', layout.stop) %}
{% set last_word = "[A-Za-zÀ-ÿ'’][A-Za-zÀ-ÿ'’.]*\\.(?: ?\\[[0-9, -]+\\])*" ~ is.space ~ '+$' %}
{% set first_word = citegauge.regex_replace(extract('next_piece', "^[*]*[A-Z][a-z]*[ ,'’]"), '[^A-Za-z]', '') %}
{% set initials = '^(?:[A-Z]|(?:[A-Za-z][a-z]?\\.)+[A-Za-z])\\.[^A-Za-z]' %}
{% set sure_stop = '(?:[A-Za-z]{4}|[^.A-Za-z])\\.(?: ?' ~ is.marker ~ ')* +$|[。！？]' ~ layout.gap ~ '*$' %}

-- One row per sentence, list item or table row of an answer: its pieces, joined wherever a cut ended nothing.
with endings as (
    select
        *,
        -- The word before a full stop, and what follows that stop.
        case
            when piece like '%]. ' then null
            when piece like '%. ' then {{ extract("right(split_part(piece, ' ', -2), 30) || ' '", last_word) }}
            when piece like '%.%' then {{ extract('right(piece, 30)', last_word) }}
        end as ending
    from {{ ref('int_citegauge__sentence_pieces') }}
),

pieces as (
    select
        endings.*,
        abbreviations.goes_on,
        {{ citegauge.contains('endings.piece', citegauge.literal('\n')) }} as ends_line,
        case when endings.piece like '%. ' then true else {{ has_stop }} end as ends_in_stop,
        {{ search('endings.piece', layout.citations_only) }} as is_citations_only,
        lead(endings.piece) over (partition by endings.suite, endings.run_id order by endings.place) as next_piece
    from endings
    left join {{ ref('citegauge_abbreviations') }} as abbreviations
        on
            lower({{ extract('endings.ending', '^[A-Za-zÀ-ÿ.]*\\.') }}) = abbreviations.abbreviation
            -- A lone capital is an initial: "Arthur C. Clarke" is no "c. 1500".
            and not {{ search('endings.ending', '^[A-Z]\\. ') }}
),

ended_pieces as (
    select
        suite,
        run_id,
        loaded_at,
        place,
        piece,
        -- A citation after the full stop belongs to the sentence before, unless it is the subject of the next.
        is_citations_only and (
            ends_line or ends_in_stop or not {{ search("right(piece, 1) || coalesce(next_piece, '')", predicate) }}
        ) as is_trailing,
        case
            when place = 0 or next_piece is null then true
            when piece like '%]. ' and ascii(next_piece) between 65 and 90 then true
            -- A sentence goes on past the end of a line that was only wrapped, and past a displayed formula.
            when ends_line
                then not (
                    ({{ search('piece', '[a-z,] ?\n$') }} and {{ search('next_piece', '^' ~ lower_case ~ '[a-z ]') }})
                    or (not ends_in_stop and {{ search('next_piece', '^(?:\\$\\$|[Ww]here [^?]*$)') }})
                    or (
                        {{ search('piece', ':' ~ layout.gap ~ '+$') }}
                        and {{ search('next_piece', '^[A-Za-z][^=\n]* = ') }}
                    )
                )
            when not ends_in_stop then false
            when {{ search('piece', '(?:^[ *]*' ~ layout.bullet ~ '|: 1\\.)[*]*' ~ is.space ~ '*$') }} then false
            when {{ search('piece', layout.date_end) }} then {{ search('next_piece', '^[A-Z]') }}
            when {{ search('next_piece', '^(?:[,;:、]|이?라고|이?라는|[고며] )') }} then false
            -- A particle may follow a Japanese quotation or aside.
            when {{ search('next_piece', '^[とっはがをのに]') }} and {{ search('piece', '[」』）]$') }} then false
            -- After a short word, a quotation, "!" or "...", lower case goes on with the sentence. "iPhone" does not.
            when {{ search('next_piece', '^' ~ lower_case ~ '+(?:[^A-Za-z]|$)') }}
                then goes_on is null and {{ search('piece', sure_stop) }}
            when ending is null or {{ citegauge.contains('ending', "'['") }} then true
            -- "(b. 1952, d. 1990)". The seed ignores case, so rows there would also catch "John D. Smith" or "2b."
            when ending in ('b. ', 'd. ') and piece like '%(_. ' then false
            when ending in ('b. ', 'd. ') and piece like '% _. ' then not {{ search('next_piece', '^[0-9]{4}') }}
            when goes_on = 'always' then false
            when goes_on = 'before_number' then not {{ search('next_piece', '^[0-9(§$]') }}
            -- "J. Smith" and "U.S. Army" go on, and "vitamin D. It" does not.
            when goes_on = 'before_name' or {{ search('ending', initials) }}
                then coalesce(
                    lower({{ first_word }})
                    in (select stop_words.word from {{ ref('citegauge_stop_words') }} as stop_words),
                    false
                )
            else true
        end as ends_sentence
    from pieces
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
