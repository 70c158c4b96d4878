export const remediations = `
create table remediations (
  id uuid primary key default gen_random_uuid(),
  workspace_id uuid not null references workspaces,
  position bigint not null,
  started_at timestamptz not null,
  request_id text,
  request_digest text,
  origin text not null,
  action text not null,
  destination text,
  actor text,
  cause text not null,
  cause_detail text not null,
  hold text,
  is_dismissed boolean not null default false,
  subject text not null,
  from_address text not null,
  verdict verdict not null,
  proposed integer not null default 0,
  pending integer not null default 0,
  done integer not null default 0,
  skipped integer not null default 0,
  failed integer not null default 0,
  timeout integer not null default 0,
  read integer not null default 0,
  undone integer not null default 0,
  status text not null generated always as (case
    when is_dismissed then 'dismissed'
    when proposed > 0 then 'proposed'
    when pending > 0 then 'pending'
    when done > 0 and undone >= done then 'undone'
    when done > 0 and failed + timeout > 0 then 'partlyFailed'
    when failed > 0 then 'failed'
    when timeout > 0 then 'timeout'
    when done > 0 then 'remediated'
    else 'skipped' end) stored,
  unique (workspace_id, request_id)
);
create index on remediations (workspace_id, started_at, id);
create index on remediations (workspace_id, position);

-- A step repeats what it needs of its email, whose row may expire before the step can be undone.
create table remediation_steps (
  id bigint generated always as identity primary key,
  workspace_id uuid not null,
  remediation_id uuid not null references remediations on delete cascade,
  mailbox_id uuid,
  email_id uuid not null,
  content_hash text collate "C" not null,
  message_id text not null,
  received_at timestamptz not null,
  recipient text not null,
  from_address text not null,
  subject text not null,
  folded_recipient text collate "C" not null,
  folded_from text collate "C" not null,
  folded_subject text collate "C" not null,
  status text not null,
  reason text,
  detail text not null default '',
  attempts integer not null default 0,
  undoes bigint,
  placements jsonb,
  kept_source text,
  was_read boolean,
  finished_at timestamptz,
  is_being_undone boolean not null default false,
  undone_at timestamptz
) with (fillfactor = 70);
create index on remediation_steps (remediation_id, id);
create index on remediation_steps (email_id);
create index on remediation_steps (mailbox_id, id) where status = 'pending';
create index on remediation_steps (workspace_id, kept_source) where kept_source is not null;

create type step_tally as (remediation_id uuid, status text, was_read boolean, is_undone boolean, count bigint);
create function count_steps() returns trigger language plpgsql as $$
declare
  tallies step_tally[] := array(
    select (remediation_id, status, was_read, undone_at is not null, count(*))::step_tally
    from added group by remediation_id, status, was_read, undone_at is not null);
begin
  if tg_op = 'UPDATE' then
    tallies := tallies || array(
      select (remediation_id, status, was_read, undone_at is not null, -count(*))::step_tally
      from removed group by remediation_id, status, was_read, undone_at is not null);
  end if;
  update remediations as sums set
    proposed = sums.proposed + part.proposed,
    pending = sums.pending + part.pending,
    done = sums.done + part.done,
    skipped = sums.skipped + part.skipped,
    failed = sums.failed + part.failed,
    timeout = sums.timeout + part.timeout,
    read = sums.read + part.read,
    undone = sums.undone + part.undone
  from (
    select remediation_id,
      sum(count * (status = 'proposed')::integer) as proposed,
      sum(count * (status = 'pending')::integer) as pending,
      sum(count * (status = 'done')::integer) as done,
      sum(count * (status = 'skipped')::integer) as skipped,
      sum(count * (status = 'failed')::integer) as failed,
      sum(count * (status = 'timeout')::integer) as timeout,
      sum(count * (status = 'done' and was_read is true)::integer) as read,
      sum(count * (status = 'done' and is_undone)::integer) as undone
    from unnest(tallies) group by 1
  ) as part
  where sums.id = part.remediation_id;
  return null;
end $$;
create trigger count_inserts after insert on remediation_steps
  referencing new table as added execute function count_steps();
create trigger count_updates after update on remediation_steps
  referencing old table as removed new table as added execute function count_steps();

-- Apart from the log, where each change would rewrite a dozen indexes. The column that this
-- replaces never held anything but its default.
alter table emails drop column remediation;
create table email_remediations (
  email_id uuid primary key references emails on delete cascade,
  workspace_id uuid not null,
  status text not null
);
create index on email_remediations (workspace_id, status);

create table reported_emails (
  id uuid primary key default gen_random_uuid(),
  workspace_id uuid not null references workspaces,
  position bigint not null,
  reported_at timestamptz not null,
  email_id uuid references emails on delete set null,
  subject text not null,
  from_address text not null,
  folded_subject text collate "C" not null,
  folded_from text collate "C" not null,
  status text not null default 'open',
  remediation_id uuid references remediations on delete set null
);
create index on reported_emails (workspace_id, reported_at, id);
create index on reported_emails (workspace_id, position);
create index on reported_emails (email_id);
create index on reported_emails (remediation_id);

create table email_reports (
  id uuid primary key default gen_random_uuid(),
  workspace_id uuid not null references workspaces,
  cluster_id uuid not null references reported_emails on delete cascade,
  email_id uuid,
  unmatched jsonb,
  reporter text not null,
  reported_by text not null,
  reported_at timestamptz not null,
  filed_at timestamptz not null default now(),
  unique nulls not distinct (cluster_id, reporter, email_id)
);
create index on email_reports (filed_at) where unmatched is not null;
`;
