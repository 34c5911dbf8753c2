{{ config(materialized='citegauge_view') }}
{% set is = citegauge.sentence_patterns() %}
{% set cut = '\x1f' %}

-- Answers, cut wherever a sentence might end. Joined in order, the pieces give back the prose.
-- Piece 0 is the answer's list of references. An answer whose claims were loaded has no pieces.
with answers as (
    select
        suite,
        run_id,
        loaded_at,
        {{ citegauge.literal('\n') }} || {{ citegauge.regex_replace('answer', '\r\n|[\r\u0085\u2028\u2029' ~ cut ~ ']', '\n') }} as answer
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
        {{ citegauge.regex_extract('answer', is.reference_list) }} as reference_list,
        {{ citegauge.split_text(citegauge.regex_replace(
            citegauge.regex_replace('answer', [is.code_block, is.reference_list, is.table_head] | join('|'), '\n'),
            is.cut, '\\0' ~ cut
        ), cut) }} as pieces
    from answers
)

select
    suite,
    run_id,
    loaded_at,
    {{ citegauge.explode_numbered('pieces', 'piece', 'place') }}
from cut_answers

union all

select
    suite,
    run_id,
    loaded_at,
    reference_list as piece,
    0 as place
from cut_answers
where reference_list is not null
