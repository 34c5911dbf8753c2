{% set is = citegauge.citation_patterns() %}
{% set layout = citegauge.sentence_patterns() %}
{% set search = citegauge.regex_search %}
{% set title = '#+ [^\n]*|(?:' ~ layout.bullet ~ ' )?\\*\\*[^*.!?。]+\\*\\*:?' %}
{% set line_end = layout.gap ~ '*$' %}
{% set margins = '^' ~ layout.gap ~ '*(?:' ~ layout.bullet ~ is.space ~ '+|[・●①-⑳]' ~ is.space ~ '*)*|' ~ layout.gap
    ~ '+$' %}
{% set is_ordinary = "written like '%. ' and ascii(written) between 65 and 90" %}

-- One row per claim, loaded or split, before its citations are bound. A list of references has the claim_key ''.
with sentences as (
    select
        suite,
        run_id,
        sentence_number,
        loaded_at,
        count(case when sentence_number > 0 then 1 end)
            over (partition by suite, run_id order by sentence_number rows unbounded preceding) as position,
        case
            when {{ is_ordinary }} then rtrim(written)
            else {{ citegauge.regex_replace('written', margins, '') }}
        end as text
    from {{ ref('int_citegauge__sentences') }}
    where case
        when {{ is_ordinary }} then true
        when not {{ search('written', is.letter ~ '|[0-9][^\n]*\\[') }} then false
        when not {{ citegauge.contains('written', citegauge.literal('\n')) }} and written not like '#%' then true
        -- A heading or a short lead-in asserts nothing, unless it cites.
        when
            {{ search('written', '^(?:' ~ title ~ ')' ~ line_end) }}
            or (length(written) < 45 and {{ search('written', '[:：][*]*' ~ line_end) }})
            then {{ search('written', '[\\[【［]|://') }}
        else true
    end
),

-- The id is made from the text and not from the place, so that a label can never come to mean other words.
named_sentences as (
    select
        *,
        'c' || substr(md5(text), 1, 12) as text_key,
        row_number() over (partition by suite, run_id, {{ citegauge.bytewise('text') }} order by sentence_number)
            as occurrence
    from sentences
)

select
    suite,
    run_id,
    case
        when sentence_number = 0 then ''
        when occurrence = 1 then text_key
        else text_key || '-' || {{ citegauge.as_text('occurrence') }}
    end as claim_key,
    position,
    text,
    {{ citegauge.as_type('null', 'text[]') }} as source_ids,
    {{ citegauge.as_text('null') }} as fact_id,
    {{ citegauge.as_text('null') }} as time_sensitivity,
    {{ citegauge.is_plain('text') }} as is_plain,
    false as is_loaded,
    loaded_at
from named_sentences

union all

select
    suite,
    run_id,
    claim_id as claim_key,
    row_number() over (
        partition by suite, run_id order by length(claim_id), {{ citegauge.bytewise('claim_id') }}
    ) as position,
    text,
    source_ids,
    fact_id,
    time_sensitivity,
    {{ citegauge.is_plain('text') }} as is_plain,
    true as is_loaded,
    loaded_at
from {{ ref('stg_citegauge__claims') }}
