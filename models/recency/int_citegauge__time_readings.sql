-- One row per distinct claim or question, with the cue that takes precedence in it.
with kinds as (
    select * from (
        values
        {%- for name, kind in citegauge.time_cue_kinds().items() %}
            (
                '{{ name }}', {{ loop.index }}, '{{ kind.get("class", "") }}',
                {{ 'of_present' in kind }}, {{ 'says_now' in kind }}, {{ 'says_now' in kind or 'is_open' in kind }},
                {{ 'yields_to_now' in kind }}
            ){{ ',' if not loop.last }}
        {%- endfor %}
    ) as listed (kind, precedence, kind_class, of_present, says_now, is_open, yields_to_now)
),

cues as (
    select
        kinds.*,
        given.cue,
        coalesce(given.time_sensitivity, kinds.kind_class) as time_sensitivity,
        {{ citegauge.cue_words('given.cue') }} as words,
        -- Within a kind, the longer phrase says more.
        row_number() over (
            order by kinds.precedence asc, length(given.cue) desc, {{ citegauge.bytewise('given.cue') }} asc
        ) as cue_rank
    from (
        select
            kind,
            cue,
            null as time_sensitivity
        from {{ ref('citegauge_time_cues') }}
        union all
        select
            'own' as kind,
            cue,
            time_sensitivity
        from {{ ref('stg_citegauge__time_cues') }}
    ) as given
    inner join kinds on given.kind = kinds.kind
),

-- A cue is tried only on the texts that hold its longest word, so more cues cost next to nothing.
keyed_cues as (
    select
        *,
        {{ citegauge.cue_pattern('cue', 'words') }} as pattern,
        {{ citegauge.word_key('word') }} as word_key,
        row_number() over (
            partition by cue_rank order by length(word) desc, {{ citegauge.bytewise('word') }} asc
        ) as place
    from (select *, {{ citegauge.explode(citegauge.split_text('words', ' ')) }} as word from cues) as cue_words
    where word != ''
),

text_words as (
    select
        text_key,
        words,
        has_past and not has_present as is_past,
        {{ citegauge.explode(citegauge.split_text('words', ' ')) }} as word
    from {{ ref('int_citegauge__time_texts') }}
),

found as (
    select
        text_words.text_key,
        min(case when not keyed_cues.yields_to_now then keyed_cues.cue_rank end) as first_rank,
        min(case when not (keyed_cues.of_present and text_words.is_past) then keyed_cues.cue_rank end) as tensed_rank,
        bool_or(keyed_cues.says_now) as says_now,
        bool_or(keyed_cues.is_open) as is_open
    from text_words
    inner join keyed_cues on {{ citegauge.word_key('text_words.word') }} = keyed_cues.word_key
    where keyed_cues.place = 1 and text_words.words like keyed_cues.pattern
    group by text_words.text_key
)

select
    {{ citegauge.columns_of('texts', ['text_key', 'has_present', 'has_past']) }},
    {{ citegauge.columns_of('texts', ['any_year', 'dated_year', 'as_of_year']) }},
    not (texts.has_present or texts.has_past)
    and length(texts.words) - length(replace(texts.words, ' ', '')) <= 7 as is_fragment,
    coalesce(found.says_now, false) as says_now,
    coalesce(found.is_open, false) as is_open,
    cues.cue,
    coalesce(cues.kind, case when texts.has_past and not texts.has_present then 'past_tense' end) as cue_kind,
    coalesce(cues.time_sensitivity, case when texts.has_past and not texts.has_present then 'static' end) as cue_class,
    cues.cue_rank
from {{ ref('int_citegauge__time_texts') }} as texts
left join found on texts.text_key = found.text_key
-- "Who was the current president's teacher" is about the present after all.
left join cues on case when found.says_now then found.first_rank else found.tensed_rank end = cues.cue_rank
