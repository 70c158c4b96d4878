export const identity = `
alter table workspaces
  add partner_access boolean not null default false,
  add terms_revision integer not null default 0;

-- A local account is its address. Any other is its issuer and subject, whatever address it shows.
alter table users
  alter password_hash drop not null,
  drop constraint users_email_key,
  add issuer text,
  add subject text,
  add totp_seed text,
  add totp_last_step integer,
  add recovery_codes text[] not null default '{}',
  add unique (issuer, subject),
  add check ((issuer is null) = (subject is null) and (issuer is null) <> (password_hash is null));
create unique index users_local_email on users (email) where issuer is null;

alter table memberships
  add disabled boolean not null default false,
  add unmapped boolean not null default false,
  add directory_role_ids text[],
  add checked_at timestamptz,
  add last_sign_in_at timestamptz;
create index on memberships (workspace_id);

create table invitations (
  id uuid primary key default gen_random_uuid(),
  workspace_id uuid not null references workspaces,
  email text not null,
  role text not null,
  token_hash text not null unique,
  invited_by uuid not null references users,
  expires_at timestamptz not null,
  unique (workspace_id, email)
);

create table sign_on_providers (
  workspace_id uuid primary key references workspaces,
  kind text not null,
  issuer text not null,
  client_id text not null,
  client_secret text not null,
  hosted_domains text[] not null,
  revision integer not null
);

create table google_connections (
  workspace_id uuid primary key references workspaces,
  client_email text not null,
  client_id text not null,
  private_key text not null,
  admin_email text not null
);

create table directory_syncs (
  workspace_id uuid primary key references google_connections on delete cascade,
  synced_at timestamptz,
  problem text,
  problem_detail text not null
);

create table workspace_roles (
  workspace_id uuid not null references workspaces,
  id text not null,
  built_in text,
  name text not null,
  role text,
  primary key (workspace_id, id)
);
`;
