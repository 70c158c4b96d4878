/** The part of the first migration that makes the logs, their indexes and their counts. */
export const logTables = `
create extension if not exists pg_trgm;

create table log_clocks (
  workspace_id uuid not null references workspaces,
  log text not null,
  position bigint not null,
  primary key (workspace_id, log)
);

create table events (
  id bigint generated always as identity primary key,
  workspace_id uuid not null references workspaces,
  position bigint not null,
  occurred_at timestamptz not null,
  action text collate "C" not null,
  actor text,
  ip inet,
  details jsonb not null,
  folded_actor text collate "C" not null,
  folded_details text collate "C" not null
);
create index on events (workspace_id, occurred_at, id);
create index on events (workspace_id, position);
create index on events (workspace_id, (details ->> 'emailId'));

create type verdict as enum (
  'legit', 'lowPriority', 'spam', 'scam', 'phishing', 'spearPhishing', 'malware'
);

create table emails (
  id uuid primary key default gen_random_uuid(),
  workspace_id uuid not null references workspaces,
  position bigint not null,
  received_at timestamptz not null,
  verdict verdict not null,
  size integer not null,
  folded_subject text collate "C" not null,
  folded_from text collate "C" not null,
  folded_from_name text collate "C" not null,
  folded_recipient text collate "C" not null,
  folded_domain text collate "C" not null,
  client_ip inet,
  action text not null,
  remediation text not null default 'notRemediated',
  content_hash text collate "C" not null,
  recipient text not null,
  source text not null,
  subject text not null,
  from_address text not null,
  from_name text not null,
  fraud_type text,
  spam_level text,
  low_priority_class text,
  attachment_hashes text[] not null,
  folded_message_id text collate "C" not null,
  folded_filenames text collate "C" not null,
  folded_hashes text collate "C" not null,
  folded_urls text collate "C" not null,
  pairs integer[] not null,
  unique (workspace_id, content_hash, recipient)
);
create index emails_by_time on emails (workspace_id, received_at, id);
create index emails_by_position on emails (workspace_id, position);
create index emails_by_verdict on emails (workspace_id, verdict, received_at, id);
create index emails_by_sender on emails (workspace_id, folded_from, received_at, id);
create index emails_by_recipient on emails (workspace_id, folded_recipient, received_at, id);
create index emails_by_subject on emails (workspace_id, left(folded_subject, 60), received_at, id);
create index emails_by_domain on emails (workspace_id, folded_domain, received_at, id);
create index emails_by_ip on emails (workspace_id, client_ip, received_at, id);
create index emails_by_action on emails (workspace_id, action, received_at, id);
create index emails_by_remediation on emails (workspace_id, remediation, received_at, id)
  where remediation <> 'notRemediated';
-- Each search reads the whole list of entries that wait to be merged in, so it is kept short.
create index emails_by_text on emails using gin (
  folded_subject gin_trgm_ops,
  folded_from gin_trgm_ops,
  folded_from_name gin_trgm_ops,
  folded_recipient gin_trgm_ops,
  folded_message_id gin_trgm_ops,
  folded_filenames gin_trgm_ops,
  folded_hashes gin_trgm_ops,
  folded_urls gin_trgm_ops,
  pairs
) with (gin_pending_list_limit = 512);

-- Apart from the log, whose rows must stay narrow for a search to read many.
create table email_findings (
  email_id uuid primary key references emails on delete cascade,
  findings jsonb not null
);

-- By the quarter of an hour, since every time zone's days begin on one.
create table email_counts (
  workspace_id uuid not null references workspaces,
  slot timestamptz not null,
  verdict verdict not null,
  count integer not null,
  primary key (workspace_id, slot, verdict)
);

create function count_emails() returns trigger language plpgsql as $$
begin
  if tg_op <> 'INSERT' then
    insert into email_counts as counts
    select workspace_id, date_bin('15 minutes', received_at, 'epoch'), verdict, -count(*)
    from removed group by 1, 2, 3
    on conflict (workspace_id, slot, verdict) do update set count = counts.count + excluded.count;
  end if;
  if tg_op <> 'DELETE' then
    insert into email_counts as counts
    select workspace_id, date_bin('15 minutes', received_at, 'epoch'), verdict, count(*)
    from added group by 1, 2, 3
    on conflict (workspace_id, slot, verdict) do update set count = counts.count + excluded.count;
  end if;
  return null;
end $$;
create trigger count_inserts after insert on emails
  referencing new table as added execute function count_emails();
create trigger count_updates after update on emails
  referencing old table as removed new table as added execute function count_emails();
create trigger count_deletes after delete on emails
  referencing old table as removed execute function count_emails();

create table saved_searches (
  id uuid primary key default gen_random_uuid(),
  workspace_id uuid not null references workspaces,
  user_id uuid not null references users on delete cascade,
  log text not null,
  name text not null,
  query text not null,
  period text not null,
  unique (workspace_id, user_id, log, name)
);

create table preferences (
  user_id uuid primary key references users on delete cascade,
  time_zone text
);
`;
