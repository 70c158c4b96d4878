export const reports = `
-- One for each, since two addresses together could pass the greatest size of an entry.
create index threats_with_recipient on emails (workspace_id, received_at) include (folded_recipient)
  where verdict >= 'spam';
create index threats_with_sender on emails (workspace_id, received_at) include (folded_from)
  where verdict >= 'spam';

-- Over the whole log. A long window is these less the few threats outside it.
create table threat_totals (
  workspace_id uuid not null references workspaces,
  facet text not null,
  value text collate "C" not null,
  count integer not null,
  primary key (workspace_id, facet, value)
) with (fillfactor = 80);
create index on threat_totals (workspace_id) where count = 0;

insert into threat_totals
select workspace_id, facet, value, count(*)
from emails, lateral (values ('to', folded_recipient), ('from', folded_from)) as facets (facet, value)
where verdict >= 'spam' group by 1, 2, 3;

create function total_threats() returns trigger language plpgsql as $$
begin
  if tg_op <> 'DELETE' then
    insert into threat_totals as totals
    select workspace_id, facet, value, count(*)
    from added, lateral (values ('to', folded_recipient), ('from', folded_from)) as facets (facet, value)
    where verdict >= 'spam' group by 1, 2, 3
    on conflict (workspace_id, facet, value) do update set count = totals.count + excluded.count;
  end if;
  if tg_op <> 'INSERT' then
    insert into threat_totals as totals
    select workspace_id, facet, value, -count(*)
    from removed, lateral (values ('to', folded_recipient), ('from', folded_from)) as facets (facet, value)
    where verdict >= 'spam' group by 1, 2, 3
    on conflict (workspace_id, facet, value) do update set count = totals.count + excluded.count;
    -- No address outlives its mail.
    delete from threat_totals where count = 0 and workspace_id in (select workspace_id from removed);
  end if;
  return null;
end $$;
create trigger total_inserts after insert on emails
  referencing new table as added execute function total_threats();
create trigger total_updates after update on emails
  referencing old table as removed new table as added execute function total_threats();
create trigger total_deletes after delete on emails
  referencing old table as removed execute function total_threats();

create table inbox_threats (
  workspace_id uuid not null,
  content_hash text collate "C" not null,
  recipient text not null,
  received_at timestamptz not null,
  -- Its only index, since a plan made while it is empty would take any other and read it whole.
  primary key (workspace_id, content_hash, recipient) include (received_at)
);

insert into inbox_threats
select distinct emails.workspace_id, emails.content_hash, recipient, received_at
from emails join mailbox_items as item using (workspace_id, content_hash)
  join mailboxes as mailbox on mailbox.id = item.mailbox_id and mailbox.address = recipient
where verdict >= 'spam' and item.role = 'inbox';

-- A verdict and a folder can change at the same moment, each unseen by the other. So this runs at
-- the commit, under a lock: the later one sees both, and neither waits for anything else by then.
create function place_threat(workspace uuid, hash text, reader text) returns void
language plpgsql set enable_seqscan = off as $$
begin
  perform pg_advisory_xact_lock(hashtextextended('inbox threats ' || workspace, 0));
  delete from inbox_threats
  where workspace_id = workspace and content_hash = hash collate "C" and recipient = reader collate "default";
  insert into inbox_threats
  select workspace_id, content_hash, recipient, received_at from emails
  where workspace_id = workspace and content_hash = hash collate "C" and recipient = reader collate "default"
    -- As text, or a plan made while the log was empty may read every threat through an index.
    and verdict::text not in ('legit', 'lowPriority')
    and exists (
      select from mailbox_items as item
      where item.workspace_id = workspace and item.content_hash = hash collate "C" and item.role = 'inbox'
        and (select address from mailboxes where id = item.mailbox_id) = reader collate "default");
end $$;

create function place_email() returns trigger language plpgsql as $$
begin
  perform place_threat(
    coalesce(new.workspace_id, old.workspace_id),
    coalesce(new.content_hash, old.content_hash),
    coalesce(new.recipient, old.recipient));
  return null;
end $$;
create constraint trigger place_inserts after insert on emails initially deferred
  for each row when (new.verdict >= 'spam') execute function place_email();
create constraint trigger place_updates after update of verdict, received_at on emails initially deferred
  for each row when (greatest(old.verdict, new.verdict) >= 'spam') execute function place_email();
create constraint trigger place_deletes after delete on emails initially deferred
  for each row when (old.verdict >= 'spam') execute function place_email();

-- Most mail is no threat, and is spared the rest. Had it been one, its own trigger has seen to it.
create function place_item() returns trigger language plpgsql set enable_seqscan = off as $$
declare
  item mailbox_items := case when tg_argv[0] = 'old' then old else new end;
begin
  perform pg_advisory_xact_lock(hashtextextended('inbox threats ' || item.workspace_id, 0));
  perform place_threat(workspace_id, content_hash, recipient) from emails
  where workspace_id = item.workspace_id and content_hash = item.content_hash
    and recipient = (select address from mailboxes where id = item.mailbox_id)
    and verdict::text not in ('legit', 'lowPriority');
  return null;
end $$;
create constraint trigger place_arrivals after insert or update of role, content_hash on mailbox_items
  initially deferred for each row when (new.role = 'inbox' and new.content_hash is not null)
  execute function place_item('new');
create constraint trigger place_departures after delete or update of role, content_hash on mailbox_items
  initially deferred for each row when (old.role = 'inbox' and old.content_hash is not null)
  execute function place_item('old');

create table report_schedules (
  id uuid primary key default gen_random_uuid(),
  workspace_id uuid not null references workspaces,
  created_at timestamptz not null default now(),
  report text not null,
  frequency text not null,
  recipients text[] not null,
  language text not null,
  settled_day text not null,
  attempts integer not null default 0,
  retry_at timestamptz,
  sent_at timestamptz,
  failure jsonb
);
create index on report_schedules (workspace_id);
`;
