export const protection = `
create table general_settings (
  workspace_id uuid primary key references workspaces,
  version integer not null,
  mode text not null,
  false_positive_protection boolean not null,
  filter_enhancement boolean not null,
  time_zone text not null
);

create table policy_sections (
  workspace_id uuid not null references workspaces,
  section text not null,
  version integer not null,
  policies jsonb not null,
  primary key (workspace_id, section)
);

create type ip_range as range (subtype = inet);

create table list_entries (
  id bigint generated always as identity primary key,
  workspace_id uuid not null references workspaces,
  version integer not null default 1,
  list text not null,
  kind text not null,
  value text collate "C" not null,
  first_key text collate "C" not null,
  last_key text collate "C" not null,
  mark integer,
  ips ip_range,
  note text not null,
  folded_note text not null,
  author text,
  is_simulation boolean not null,
  created_at timestamptz not null default now(),
  expires_at timestamptz,
  hits integer not null default 0,
  last_hit_at timestamptz,
  unique (workspace_id, first_key)
);

create table list_files (
  id uuid primary key default gen_random_uuid(),
  workspace_id uuid not null references workspaces,
  content text not null,
  created_at timestamptz not null default now()
);

alter table emails
  add column from_mark integer,
  add column from_domain_mark integer,
  add column envelope_mark integer,
  add column envelope_domain_mark integer,
  add column is_sender_confirmed boolean not null default false,
  add column found_in_spam boolean not null default false,
  add column is_protected boolean not null default false,
  add column auto_remediation boolean not null default false,
  add column decided_by text not null default 'none',
  add column destination text,
  add column list_entry text,
  add column envelope_sender text;
`;
