{{ config(materialized='citegauge_view') }}
{% set is, blocks = citegauge.sentence_patterns(), citegauge.block_patterns() %}
{% set replace, literal = citegauge.regex_replace, citegauge.literal %}
{% set cut = '\x1f' %}
{% set odd_breaks = '\r\u0085\u2028\u2029' ~ cut %}
{% set dressed_marker = '(?:<sup>|\\\\)\\[([0-9, \\[\\]-]+)(?:\\\\\\]|\\]</sup>)' %}
{% set bare_list = '\n\n\\[1\\] [^a-z\n][^\n]*(?:\n+\\[[0-9]+\\] [^\n]*)*' ~ is.gap ~ '*$' %}
{% set sign_of_layout = '[`~|#<\\\\\t' ~ odd_breaks ~ ']|\n *[\\[=]|\n    |(?:^|\n)[* ]*' ~ is.heading %}

{#- One kind of line break, one kind of heading, and `\[1\]` or `<sup>[1]</sup>` as a reader sees it. #}
{% set tidy = literal('\n') ~ ' || ' ~ replace('answer', '\r\n|[' ~ odd_breaks ~ ']', '\n') %}
{% set tidy = replace(replace(tidy, '\n# ', '\n## '), dressed_marker, '[\\1]') %}

{#- In "It is hot. [2] says so", the marker is the subject, so the cut moves back before it. #}
{% set subject = '(\\[[0-9, ]+\\] )' ~ cut ~ '((?:also|and|found|[a-z]+(?:s|ed)) )'
    ~ '|(\\[[0-9, ]+\\])' ~ cut ~ '((?:에서?는?|[은는이가의]) )' %}

-- Answers, cut wherever a sentence might end. Joined in order, the pieces give back the prose.
-- Piece 0 is the answer's list of references. An answer whose claims were loaded has no pieces.
with answers as (
    select
        suite,
        run_id,
        loaded_at,
        answer,
        -- Null for plain prose, which is spared the patterns for blocks.
        case
            when not {{ citegauge.regex_search('answer', sign_of_layout) }} then null
            -- Closing lines that start with markers are references, if the text above them cites.
            when answer like {{ literal('%]%\n\n[1] %') }} then {{ replace(tidy, bare_list, '\nSources:\\0') }}
            else {{ tidy }}
        end as laid_out
    from {{ ref('stg_citegauge__runs') }} as runs
    where not exists (
        select 1 from {{ ref('stg_citegauge__claims') }} as loaded
        where runs.suite = loaded.suite and runs.run_id = loaded.run_id
    )
),

cut_answers as (
    select
        suite,
        run_id,
        loaded_at,
        {{ citegauge.regex_extract('laid_out', blocks.reference_list) }} as reference_list,
        {{ replace(
            'coalesce(' ~ replace('laid_out', blocks.values() | join('|'), '\n') ~ ', answer)', is.cut, '\\0' ~ cut
        ) }} as prose
    from answers
),

listed_pieces as (
    select
        suite,
        run_id,
        loaded_at,
        {{ citegauge.split_text(
            "case when prose like '%. [%' then "
                ~ replace('prose', '\\. (?:' ~ subject ~ ')', '. ' ~ cut ~ '\\1\\2\\3\\4')
            ~ ' else prose end', cut
        ) }} as pieces
    from cut_answers
)

select
    suite,
    run_id,
    loaded_at,
    {{ citegauge.explode_numbered('pieces', 'piece', 'place') }}
from listed_pieces

union all

select
    suite,
    run_id,
    loaded_at,
    reference_list as piece,
    0 as place
from cut_answers
where reference_list is not null
