export const detection = `
create table indicators (
  id uuid primary key default gen_random_uuid(),
  workspace_id uuid not null references workspaces,
  kind text not null,
  value text collate "C" not null,
  added_by text not null,
  added_at timestamptz not null,
  email_id uuid references emails on delete set null,
  list_name text,
  unique (workspace_id, value)
);
create index on indicators (workspace_id, added_at desc, value);
create index on indicators (email_id) where email_id is not null;

create table corrections (
  workspace_id uuid not null references workspaces,
  content_hash text collate "C" not null,
  original jsonb not null,
  lesson jsonb,
  corrected_by text not null,
  corrected_at timestamptz not null,
  primary key (workspace_id, content_hash)
);
create index on corrections (workspace_id, corrected_at);
`;
