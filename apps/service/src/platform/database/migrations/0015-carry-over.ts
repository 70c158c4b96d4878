// The part of migration 0015 that turns stored reasons, traces and corrections into examinations.
// It is all SQL over whole tables, so the database bounds its memory.

const classificationOf = (row: string): string => `jsonb_build_object('verdict', ${row}.verdict,
  'fraudType', ${row}.fraud_type, 'spamLevel', ${row}.spam_level, 'lowPriorityClass', ${row}.low_priority_class)`;

const senderOf = (row: string): string =>
  `jsonb_build_object('senderAddress', ${row}.from_address, 'isSenderConfirmed', ${row}.is_sender_confirmed)`;

const corrections = `
alter table corrections rename lesson to decision;
update corrections set decision = decision - 'sketch' || jsonb_build_object('fingerprint', decision -> 'sketch');
update corrections set decision = (
  select ${classificationOf('emails')} || ${senderOf('emails')} || '{"fingerprint": []}' from emails
  where (workspace_id, content_hash) = (corrections.workspace_id, corrections.content_hash)
  order by position limit 1)
where decision is null;
-- With neither a fingerprint nor a message, nothing could read it.
delete from corrections where decision is null;
alter table corrections alter decision set not null;

-- A threat that was confirmed with its own verdict left a mark on its copies, and no correction.
insert into corrections
select distinct on (emails.workspace_id, content_hash) emails.workspace_id, content_hash, ${classificationOf('emails')},
  ${classificationOf('emails')} || ${senderOf('emails')} || jsonb_build_object('fingerprint', sketch), '', received_at
from emails join email_traces on email_id = emails.id
where verdict >= 'spam' and jsonb_typeof(sketch) = 'array' and (
  (emails.workspace_id, content_hash) in (select workspace_id, confirmed_by from email_traces where confirmed_by is not null)
  or emails.id in (select email_id from rejudgements))
on conflict do nothing;

insert into knowledge_changes (workspace_id, change)
select workspace_id, jsonb_build_object('kind', 'indicators', 'values', indicators) from rejudgements
where indicators is not null;`;

/**
 * Findings that give a judgement's verdict and reasons again, in their order and tones. The weights
 * were not stored: the leading reasons share the verdict's points, and a doubt gets one point.
 */
const findingsFunction = `
create function findings_for(judgement jsonb, reasons jsonb) returns jsonb language plpgsql immutable as $$
declare
  verdict text := judgement ->> 'verdict';
  is_threat boolean := verdict not in ('legit', 'lowPriority');
  points integer := case judgement ->> 'spamLevel' when 'high' then 170 when 'medium' then 130 else 100 end;
  last_decisive integer := -1;
  last_weighted integer := -1;
  findings jsonb := '[]';
  reason jsonb;
begin
  for place in 0 .. jsonb_array_length(reasons) - 1 loop
    reason := reasons -> place;
    if reason ->> 'tone' = (case verdict when 'lowPriority' then 'neutral' else 'threat' end) then
      last_decisive := place;
    elsif (reason ->> 'tone' = 'neutral' and not is_threat) or (reason ->> 'tone' = 'caution' and reason ->> 'code' not in (
      'fileEncrypted', 'fileUnreadable', 'filePastLimits', 'messageTooLarge', 'messageTooComplex', 'tooManyLinks', 'engineIncomplete'))
    then
      last_weighted := place;
    end if;
  end loop;
  for place in 0 .. jsonb_array_length(reasons) - 1 loop
    reason := reasons -> place;
    findings := findings || (reason - 'tone' || case
      when place = 0 and last_decisive >= 0 then jsonb_strip_nulls(jsonb_build_object(
        'weights', jsonb_build_object(verdict, points - last_decisive),
        'fraudType', judgement -> 'fraudType', 'lowPriorityClass', judgement -> 'lowPriorityClass'))
      when place <= last_decisive then jsonb_build_object('weights', jsonb_build_object(verdict, 1))
      when place > last_weighted then '{"weights": {}}'
      when reason ->> 'tone' = 'neutral' then '{"weights": {"lowPriority": 1}}'
      when verdict = 'spam' then '{"weights": {"scam": 1}}'
      else '{"weights": {"spam": 1}}' end);
  end loop;
  return findings;
end $$;`;

/** Imported mail had no traces. It gets those of its sender, its links and its attachments. */
const observablesOfRow = `array(
  with link as (
    select lower(part[1]) as host, coalesce(nullif(rtrim(part[2], '/'), ''), '/') as path, part[3] as query
    from (
      select unnest(string_to_array(folded_urls, chr(10)))
      union select jsonb_path_query(findings, '$.links[*].url') #>> '{}'
    ) as urls (url), regexp_match(url, '^https?://(?:[^/?#@]*@)?([^/?#]+)([^?#]*)([^#]*)', 'i') as part
    where part is not null
  ), host as (
    select string_to_array(name, '.') as labels
    from (select folded_domain union select split_part(host, ':', 1) from link) as names (name)
  )
  select observable_hash(observable) from (
    select unnest(attachment_hashes)
    union select host || path from link
    union select host || path || query from link
    union select array_to_string(labels[first:], '.')
      from host, generate_series(1, cardinality(labels) - 1) as first
  ) as observables (observable))`;

/** Reasons that an indicator, a correction or an engine gives are left out of the findings, so that they can go. */
const sortReasons = `
  select coalesce(jsonb_agg(reason order by place) filter (where not is_knowledge), '[]') as own,
    coalesce(jsonb_agg(jsonb_build_object('kind', 'unavailable', 'engine', reason #> '{params,engine}') order by place)
      filter (where code = 'engineUnavailable'), '[]') as reports,
    coalesce(array_agg(observable_hash(indicator)) filter (where indicator is not null), '{}') as known
  from jsonb_array_elements(first -> 'reasons') with ordinality as told (reason, place),
    lateral (select reason ->> 'code', coalesce(reason #>> '{params,link}', reason #>> '{params,hash}', reason #>> '{params,domain}')) as told_as (code, named),
    lateral (select case when code like 'known%' then named end) as marked (indicator),
    lateral (select case
      when code in ('nothingSuspicious', 'engineUnavailable') then true
      when indicator is not null then exists (
        select from indicators where workspace_id = emails.workspace_id and value = indicator collate "C")
      when code like 'resembles%' and sketch is not null then exists (
        select from corrections as other where other.workspace_id = emails.workspace_id
          and other.decision ->> 'senderAddress' = reason #>> '{params,address}')
      else false end) as sorted (is_knowledge)`;

const examinations = `
-- Copies of one message were judged one by one. Those that came out differently keep a variant of their own.
update emails set examination_variant = ranked.variant from (
  select id, dense_rank() over (partition by emails.workspace_id, content_hash
    order by source desc, md5(row(findings, ${classificationOf('emails')}, confirmed_by, overruled)::text)) - 1
  from emails join email_findings on email_findings.email_id = id left join email_traces on email_traces.email_id = id
  where (emails.workspace_id, content_hash) in (select workspace_id, content_hash from emails group by 1, 2 having count(*) > 1)
) as ranked (id, variant)
where emails.id = ranked.id and variant > 0;

insert into examinations (workspace_id, content_hash, variant, version, rescan_at, confirmed_by, sender_address,
  fingerprint, observables, reports, conclusion, assessment, message)
select emails.workspace_id, emails.content_hash, examination_variant, 0,
  case when reports @? '$[*] ? (@.engine != "DNS")' then now() end,
  case when decision is null then confirmed_by when verdict >= 'spam' then emails.content_hash end,
  from_address, array(select jsonb_array_elements_text(sketch)::integer),
  coalesce(marks, ${observablesOfRow}) || known, reports, present,
  jsonb_build_object('isFirstContact', false, 'findings', findings_for(first, own),
    'payload', array(
      select unnest(attachment_hashes)
      union select substring(url from '^https?://(?:[^/?#@]*@)?([^/?#:]+)') collate "default"
        from string_to_table(folded_urls, chr(10)) as url where url ~ '^https?://[^/?#:]' limit 200),
    'sender', jsonb_build_object('name', from_name, 'address', from_address, 'host', folded_domain,
      'isConfirmed', is_sender_confirmed,
      'claimsOwnDomain', folded_domain = any(domains) or (source = 'mailbox' and folded_recipient like '%@' || folded_domain),
      'isPersonal', folded_domain ~ '^(gmail|googlemail|outlook|hotmail|live|yahoo|icloud|aol|gmx|proton|protonmail)[.]')),
  findings - 'reasons' - 'headerTo' || jsonb_build_object('to', findings -> 'headerTo', 'subject', subject,
    'from', case when from_address || from_name <> '' then jsonb_build_object('name', from_name, 'address', from_address) end,
    'deliveredTo', null, 'clientIp', host(client_ip), 'size', size, 'isSenderConfirmed', is_sender_confirmed, 'via', via)
from (
    select distinct on (workspace_id, content_hash, examination_variant) id from emails
  ) as one_of_each
  join emails using (id)
  join workspaces on workspaces.id = emails.workspace_id
  join email_findings on email_findings.email_id = emails.id
  left join email_traces on email_traces.email_id = emails.id
  left join corrections on (corrections.workspace_id, corrections.content_hash) = (emails.workspace_id, emails.content_hash),
  -- What the analysis concludes at present, apart from a person's verdict.
  lateral (select case when decision @> ${classificationOf('emails')} then original else ${classificationOf('emails')} end
    || jsonb_build_object('reasons', findings -> 'reasons') offset 0) as concluded (present),
  -- What it concluded on arrival, unless the confirmation that changed that is no longer known.
  lateral (select case when confirmed_by is not null and not exists (
      select from corrections where (workspace_id, content_hash) = (emails.workspace_id, confirmed_by))
    then present else coalesce(overruled, present) end offset 0) as arrived (first),
  lateral (${sortReasons}) as sorted;

drop function findings_for;

update corrections set decision = decision || jsonb_build_object('payload', coalesce((
  select assessment -> 'payload' from examinations
  where (workspace_id, content_hash) = (corrections.workspace_id, corrections.content_hash) limit 1), '[]'));

insert into knowledge_changes (workspace_id, change)
select emails.workspace_id,
  jsonb_build_object('kind', 'correction', 'emailId', emails.id, 'contentHash', content_hash, 'correction', decision)
from rejudgements join emails on emails.id = email_id join corrections using (content_hash)
where corrections.workspace_id = emails.workspace_id;`;

export const carryOver = [corrections, findingsFunction, examinations].join('\n');
