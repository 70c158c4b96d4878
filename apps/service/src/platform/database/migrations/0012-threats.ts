export const threats = `
-- With all that the reports ask of a threat, so that they read these and not the log.
drop index threats_with_recipient, threats_with_sender;
create index threats_with_recipient on emails (workspace_id, received_at)
  include (folded_recipient, verdict, spam_level, source, found_in_spam) where verdict >= 'spam';
create index threats_with_sender on emails (workspace_id, received_at)
  include (folded_from, verdict, source, found_in_spam) where verdict >= 'spam';

create index threats_allowed on emails (workspace_id, received_at)
  where verdict >= 'spam' and decided_by = 'allowList';

-- A copy that leaves an inbox can only end a threat's stay there, so the log need not be read.
create function displace_item() returns trigger language plpgsql set enable_seqscan = off as $$
begin
  perform pg_advisory_xact_lock(hashtextextended('inbox threats ' || old.workspace_id, 0));
  delete from inbox_threats as threat
  where workspace_id = old.workspace_id and content_hash = old.content_hash
    and recipient = (select address from mailboxes where id = old.mailbox_id)
    and not exists (
      select from mailbox_items as item
      where item.workspace_id = threat.workspace_id and item.content_hash = threat.content_hash and item.role = 'inbox'
        and (select address from mailboxes where id = item.mailbox_id) = threat.recipient);
  return null;
end $$;
drop trigger place_departures on mailbox_items;
create constraint trigger place_departures after delete or update of role, content_hash on mailbox_items
  initially deferred for each row when (old.role = 'inbox' and old.content_hash is not null)
  execute function displace_item();
`;
