export const toolbox = `
create table file_analyses (
  workspace_id uuid not null references workspaces,
  sha256 text not null,
  inspected_at timestamptz not null,
  analysis jsonb not null,
  primary key (workspace_id, sha256)
);
`;
