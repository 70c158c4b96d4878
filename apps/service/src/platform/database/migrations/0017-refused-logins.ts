export const refusedLogins = `
create table refused_logins (
  workspace_id uuid not null references workspaces,
  connection_id uuid not null,
  version integer not null,
  server text not null,
  address text not null,
  detail text not null,
  refused_at timestamptz not null default now(),
  holds_login boolean not null default true,
  holds_connection boolean not null
);
create index on refused_logins (server);
`;
