export const mailboxes = `
create table mail_connections (
  id uuid primary key default gen_random_uuid(),
  workspace_id uuid not null references workspaces,
  version integer not null default 1,
  provider text not null,
  imap jsonb,
  passwords text,
  allows_private_address boolean not null default false,
  connected_at timestamptz not null default now(),
  backfill_since timestamptz,
  fault jsonb
);
create index on mail_connections (workspace_id);
create unique index on mail_connections (workspace_id, provider) where provider <> 'imap';

insert into mail_connections (workspace_id, provider, backfill_since)
select distinct workspace_id, 'maildir', now() - interval '90 days' from mailboxes;

alter table mailboxes
  drop column revision,
  add column connection_id uuid references mail_connections on delete set null,
  add column is_report_mailbox boolean not null default false,
  add column watched_since timestamptz not null default now(),
  add column key_origin text not null default 'maildir',
  add column cursor text,
  add column listed_since timestamptz,
  add column due_at timestamptz not null default now(),
  add column wakes integer not null default 0,
  add column failures integer not null default 0,
  add column fault jsonb,
  add column checked_at timestamptz,
  add column behind_since timestamptz;
update mailboxes set connection_id = connection.id
from mail_connections as connection where connection.workspace_id = mailboxes.workspace_id;
create index on mailboxes (connection_id, due_at);

create sequence mailbox_queue;
alter table mailbox_items
  alter content_hash type text collate "C",
  add column role text not null default 'other',
  add column is_backfill boolean not null default false,
  add column queue_number bigint;
update mailbox_items set role = 'inbox' where folder = 'INBOX';
create index on mailbox_items (mailbox_id, is_backfill, queue_number) where queue_number is not null;

create table replacements (
  workspace_id uuid not null references workspaces,
  mailbox_id uuid not null references mailboxes,
  copy_hash text collate "C" not null,
  content_hash text collate "C" not null,
  created_at timestamptz not null default now(),
  primary key (mailbox_id, copy_hash)
);
`;
