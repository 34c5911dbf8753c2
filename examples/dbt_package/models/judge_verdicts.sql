-- The application writes 'pass' when its grader fails, so the status must come along.
select
    reply_id as run_id,
    grader as judge,
    outcome as label,
    case when http_status != 200 then 'HTTP ' || http_status end as error
from {{ source('app', 'grader_log') }}
