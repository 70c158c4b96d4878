export const developers = `
create table credentials (
  id uuid primary key default gen_random_uuid(),
  workspace_id uuid not null references workspaces,
  name text not null,
  role text not null,
  read_only boolean not null,
  made_by uuid not null references users,
  created_at timestamptz not null default now(),
  expires_at timestamptz not null,
  revoked_at timestamptz,
  secret_hash text not null,
  secret_ending text not null,
  old_secret_hash text,
  old_secret_until timestamptz,
  old_made_by uuid references users,
  last_used_at timestamptz,
  calls integer not null default 0,
  look_ups integer not null default 0,
  calls_until timestamptz not null default 'epoch'
) with (fillfactor = 50);
create index on credentials (workspace_id);

create table access_tokens (
  token_hash text primary key,
  credential_id uuid not null references credentials on delete cascade,
  secret_hash text not null,
  expires_at timestamptz not null
);

-- A collector reads a remediation once, so it enters the feed when its counts stand. The position
-- is taken at the commit, after every other lock, from a clock like those of the logs.
alter table remediations add feed_position bigint;
update remediations set feed_position = position
where origin <> 'policy' and not is_about_links
  and pending + proposed = 0 and done + failed + timeout > 0;
create index on remediations (workspace_id, origin, feed_position) where feed_position is not null;

create function feed_remediation() returns trigger language plpgsql as $$
declare
  taken bigint;
begin
  perform from remediations where id = new.id and feed_position is null and pending + proposed = 0;
  if not found then return null; end if;
  insert into log_clocks as clock
  values (new.workspace_id, 'feed', extract(epoch from clock_timestamp()) * 1e6)
  on conflict (workspace_id, log) do update set position = greatest(clock.position + 1, excluded.position)
  returning position into taken;
  update remediations set feed_position = taken where id = new.id;
  return null;
end $$;
create constraint trigger feed_finished after update on remediations initially deferred for each row
  when (new.feed_position is null and new.origin <> 'policy' and not new.is_about_links
    and new.pending + new.proposed = 0 and new.done + new.failed + new.timeout > 0)
  execute function feed_remediation();

create index on email_reports (email_id);
`;
