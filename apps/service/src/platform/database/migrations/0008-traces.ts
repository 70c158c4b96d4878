export const traces = `
create function trace_mark(trace text) returns bigint language sql immutable parallel safe
  return ('x' || left(md5(trace), 16))::bit(64)::bigint;

create table email_traces (
  email_id uuid primary key references emails on delete cascade,
  workspace_id uuid not null,
  marks bigint[] not null,
  sketch jsonb,
  confirmed_by text collate "C",
  confirmed_as jsonb,
  overruled jsonb
);
create index on email_traces using gin (marks) with (gin_pending_list_limit = 512);
create index on email_traces (workspace_id, confirmed_by) where confirmed_by is not null;

-- Mail that is logged already gets the traces that its row shows.
insert into email_traces (email_id, workspace_id, marks)
select id, workspace_id, array(
  with link as (
    select regexp_replace(url, '^https?://|#.*', '', 'g') as whole
    from unnest(string_to_array(folded_urls, chr(10))) as url where url <> ''
  ), host as (
    select string_to_array(name, '.') as labels
    from (select folded_domain union select substring(whole from '^[^/:?]+') from link) as names (name)
  )
  select trace_mark(trace) from (
    select unnest(attachment_hashes)
    union select whole from link
    union select split_part(whole, '?', 1) from link
    union select array_to_string(labels[first:], '.') from host, generate_subscripts(labels, 1) as first
  ) as traces (trace)
)
from emails where source = 'mailbox';

create index on indicators (workspace_id, trace_mark(value));

create table rejudgements (
  id uuid primary key default gen_random_uuid(),
  workspace_id uuid not null references workspaces,
  indicators text[],
  email_id uuid,
  created_at timestamptz not null default now()
);
`;
