-- Synthetic stand-ins for an application's own tables. Replies whose id ends in 0, 1 or 2 are unsupported.
create schema app;

create table app.bot_replies as
select
    id,
    case when id <= 1000 then 'spring' else 'summer' end as release,
    'Order ' || id || ' ships within three days [1].' as body,
    timestamptz '2026-03-01 00:00+00' + id * interval '10 minutes' as sent_at
from generate_series(1, 2000) as id;

create table app.grader_log as
select
    replies.id as reply_id,
    graders.grader,
    case
        when replies.id % 97 = 0 then 'pass'
        when (replies.id % 10 > 2) = (replies.id % graders.errs_every != 0) then 'pass'
        else 'fail'
    end as outcome,
    case when replies.id % 97 = 0 then 429 else 200 end as http_status
from app.bot_replies as replies
cross join (values ('grader-v1', 3), ('grader-v2', 19)) as graders (grader, errs_every);

create table app.reviews (reply_id int, finding text, reviewer text);
