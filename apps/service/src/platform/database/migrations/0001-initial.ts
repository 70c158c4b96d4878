import { logTables } from './0001-logs.ts';

export const initial = `
create table workspaces (
  id uuid primary key default gen_random_uuid(),
  name text not null,
  is_sample boolean not null default false,
  domains text[] not null default '{}',
  people jsonb not null default '[]',
  trusted_relays text[] not null default '{}',
  license_state text not null default 'active',
  add_ons text[] not null default '{t2i,rbi}',
  created_at timestamptz not null default now()
);
create unique index workspaces_one_sample on workspaces (is_sample) where is_sample;

create table users (
  id uuid primary key default gen_random_uuid(),
  email text not null unique,
  display_name text not null,
  password_hash text not null,
  landing_workspace_id uuid not null references workspaces,
  created_at timestamptz not null default now()
);

create table memberships (
  user_id uuid not null references users,
  workspace_id uuid not null references workspaces,
  role text not null,
  primary key (user_id, workspace_id)
);

create table sessions (
  token_hash text primary key,
  user_id uuid not null,
  workspace_id uuid not null,
  language text not null,
  created_at timestamptz not null default now(),
  expires_at timestamptz not null,
  foreign key (user_id, workspace_id) references memberships on delete cascade
);
create index on sessions (user_id);

create table sign_in_attempts (
  key text primary key,
  attempts integer not null,
  expires_at timestamptz not null
);

create table sources (
  workspace_id uuid not null references workspaces,
  hash text not null,
  gzipped bytea not null,
  created_at timestamptz not null default now(),
  primary key (workspace_id, hash)
);
-- Already compressed: PostgreSQL need not try again.
alter table sources alter gzipped set storage external;

create table imports (
  id uuid primary key default gen_random_uuid(),
  workspace_id uuid not null references workspaces,
  filename text not null,
  upload text not null default 'receiving',
  total integer not null default 0,
  added integer not null default 0,
  duplicates integer not null default 0,
  failed integer not null default 0,
  started_at timestamptz not null default now(),
  last_received_at timestamptz not null default now()
);

create table import_items (
  workspace_id uuid not null,
  import_id uuid not null references imports on delete cascade,
  batch integer not null,
  position integer not null,
  hash text not null,
  primary key (import_id, batch, position),
  foreign key (workspace_id, hash) references sources
);
create index on import_items (workspace_id, hash);

create table import_failures (
  workspace_id uuid not null references workspaces,
  import_id uuid not null references imports on delete cascade,
  position integer not null,
  code text not null,
  primary key (import_id, position)
);

create table mailboxes (
  id uuid primary key default gen_random_uuid(),
  workspace_id uuid not null references workspaces,
  address text not null,
  revision text,
  unique (workspace_id, address)
);

create table mailbox_items (
  workspace_id uuid not null references workspaces,
  mailbox_id uuid not null references mailboxes on delete cascade,
  key text not null,
  folder text not null,
  content_hash text,
  problem text,
  primary key (mailbox_id, key)
);
create index on mailbox_items (workspace_id, content_hash);

create table sample_days (
  workspace_id uuid not null references workspaces,
  day text not null,
  delivered_until timestamptz not null,
  primary key (workspace_id, day)
);
${logTables}`;
