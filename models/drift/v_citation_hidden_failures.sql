{#-
    Anchored to how the rationale begins, since a judge may rightly say that the source is an error page,
    or quote a source that speaks of time-outs.
#}
{% set opening = '^[^a-z0-9"]*((error|warning)[^a-z0-9]+)?' %}
{% set signs = {
    'unreadable_reply': opening ~ '(' ~ [
        '((failed|unable) to|could ?n.?t|could not|cannot|error( while| in)?) (pars|decod|extract|deseriali[sz])[a-z]*'
        ~ '($|[:.]|( [a-z]+){0,3} (json|response|reply|output|verdict|score|grade|completion))',
        '(json|output|response|reply) ?(pars[a-z]*|decod[a-z]*) ?(error|fail|exception)',
        'pars(e|ing) (error|fail)',
        '(invalid|malformed|empty|no valid) (json|(model |llm |judge )?(output|response|reply))( ?$|[:.]| from)',
        'expecting (value|property name)|unexpected (token|end of json)|unterminated string',
        'grade not found|evaluation llm outputted an invalid json',
    ] | join('|') ~ ')',
    'api_error': opening ~ '(' ~ [
        '((api|http|request|connection|server|provider|llm|judge|grader|model|internal server) (call )?)'
        ~ '(error|failed|failure|exception|timed out|timeout|unavailable)',
        '([a-z_]+[.])*[a-z]*(error|exception)( code)?( ?$|:)',
        '(http|status( code)?|error):? ?[45][0-9][0-9]',
        'rate.?limit(ed| exceeded| reached)( ?$|[:.,]| for )|too many requests|(timed out|timeout)( ?$|[:.]| after)',
        'traceback .most recent|an error occurred|(defaulting|falling back) to',
    ] | join('|') ~ ')',
} %}

with explained as (
    select
        *,
        lower(substr(rationale, 1, 200)) as opening
    from {{ ref('int_citegauge__loaded_verdicts') }}
    where label != 'failed' and without_source_id = '' and rationale is not null
),

signed as (
    select
        *,
        case
            {% for sign, pattern in signs.items() %}
                when {{ citegauge.regex_search('opening', pattern) }} then '{{ sign }}'
            {% endfor %}
        end as reads_as
    from explained
)

select
    suite,
    judge,
    {{ citegauge.level_of('claim_key') }} as level,
    run_id,
    nullif(claim_key, '') as claim_id,
    label,
    reads_as
from signed
where reads_as is not null
