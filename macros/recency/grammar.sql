{# Tense and years, in English and Korean. The patterns read text as written: `United` is no past participle. #}
{% macro time_patterns() %}
    {% set before, after = '(?:^|[^A-Za-z])', '(?:$|[^A-Za-z])' %}
    {% set present = "[Ii]s|[Aa]re|[Hh]as|[Hh]ave|[Dd]oes|[Dd]o|[Ww]ill|[Cc]an|(?:[Ww]h(?:at|o|ere)|[Ii]t|[Hh]e|[Ss]he)['’]s"
        ~ '|plays|leads|holds|owns|costs|serves|remains|stands|lives|works|runs|heads|charges|employs|supports|ranks' %}
    {% set past = '[Ww]as|[Ww]ere|[Dd]id|had|won|lost|wrote|became|began|took|made|built|led|held|sold|bought|gave|came'
        ~ '|went|fell|rose|grew|ran|left|met|said|sang|beat|fought|spent|paid|stood' %}
    {% set regular_past = '(?:^| )[a-z]+[a-df-z]ed (?:(?:the|an?|in|on|by|to|at|from|as|for|with|his|her|its) |[0-9A-Z$])' %}
    {% set korean_past = '[았었였했됐왔렸졌났냈웠쳤셨섰썼갔봤겼혔랐켰꿨][다습나는어던으고을지음]' %}

    {% set year = '(?:1[0-9]{3}|20[0-9]{2})' %}
    {% set month = '(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\\.?' %}
    {% set within_year = '(?:(?:early|late|mid|the end of|Q[1-4]|(?:[0-9]{1,2} )?' ~ month ~ '(?: [0-9]{1,2}[a-z]*)?),?[ -])?' %}
    {% set lead_in = '(?:[Ii]n|[Oo]n|[Dd]uring|[Uu]ntil|[Bb]efore|[Aa]fter|[Bb]etween|[Ff]rom|[Bb]y|[Tt]he|of|for|to|and)' %}
    {#- 1500 people and 2048 bytes are no years. #}
    {% set year_end = '(?:$|[^0-9A-Za-z%,.]|s|[,.](?:$|[^0-9]))' %}
    {% set units = '(?:people|users|employees|bytes|tokens|characters|requests|dollars|euros|points|[kM]?m|[KMG]B|ms)' %}

    {{ return({
        'present': before ~ '(?:' ~ present ~ ')' ~ after ~ '|(?:입니다|이다|인가요?|있다|있습니다|있나요|[이예]에?요)[.?! ]*$',
        'past': before ~ '(?:' ~ past ~ ')' ~ after ~ '|' ~ regular_past ~ '|' ~ korean_past,
        'naming': '^Wh(?:at|o)(?: is|.s) the (?:name|title) of',
        'idiom': '(?:[Ee]lectric(?:al)?|[Aa]lternating|[Dd]irect|[Oo]cean) current|at the latest|most recent common'
            ~ '|current (?:flows|density|directory|working directory|thread)|[Tt]he next (?:day|morning|step|element|number)',
        'year': year,
        'any_year': '(?:^|[^0-9$€£₩.,#])' ~ year ~ year_end,
        'not_a_year': year ~ ' ?' ~ units ~ after ~ '|' ~ year ~ ' ?[원명개]',
        'dated': before ~ lead_in ~ ' ' ~ within_year ~ year ~ year_end ~ '|' ~ year ~ ' ?년',
        'as_of': '(?:[Aa]s of|[Aa]s at|^In|^Back in) ' ~ within_year ~ year ~ '|' ~ year ~ ' ?년[0-9월일말초 ]*(?:기준|당시|현재)',
        'aside': '[Ss]ince ' ~ within_year ~ year ~ '|' ~ year ~ ' ?년[0-9월일 ]*(?:부터 [^0-9]|이후|이래)'
            ~ '|\\([^()]*\\)|, (?:who|which|whose|having) [^,]*|' ~ year ~ ' ?년[0-9월일에 ]*(?:취임|설립|임명|선출|출시)[한된] ',
    }) }}
{% endmacro %}


{# A text less what it mentions without asserting: a predecessor, or a value that it denies. No cut leaves its clause. #}
{% macro asserted_part(text) %}
    {% set clause = '[^,;()]' %}
    {% set cuts = [
        ' but ',
        '(?:^|[,;()])' ~ clause ~ "*(?: no longer| is not| isn['’]t) " ~ clause ~ '*',
        '(?:^|[,;()])' ~ clause ~ '*(?: stepped down| resigned| used to| (?:is|was) (?:the|a) (?:former|previous)'
            ~ '| was (?:replaced|succeeded) by| was previously|뒤를 이어|후임|아니[라다고]|아닙니다|물러[나났]|사임)',
        '(?:^| )(?:[Ss]ucceed(?:ed|ing|s)|[Rr]eplac(?:ed|ing|es)|(?:took|taking) over[a-zA-Z ]* from|[Ff]ormer(?:ly)?|[Pp]reviously'
            ~ '|predecessor|successor (?:to|of)|not|(?:up|down) from|after leaving|instead of|전임자?[은는]?) ' ~ clause ~ '*',
        '[가-힣]+ 전 [가-힣]+',
    ] %}
    {{ return(citegauge.rewritten(text, zip(cuts, [','] * cuts | length))) }}
{% endmacro %}
