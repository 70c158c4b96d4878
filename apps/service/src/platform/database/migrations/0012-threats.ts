export const threats = `
-- With all that the reports ask of a threat, so that they read these and not the log.
drop index threats_with_recipient, threats_with_sender;
create index threats_with_recipient on emails (workspace_id, received_at)
  include (folded_recipient, verdict, spam_level, source, found_in_spam) where verdict >= 'spam';
create index threats_with_sender on emails (workspace_id, received_at)
  include (folded_from, verdict, source, found_in_spam) where verdict >= 'spam';

create index threats_allowed on emails (workspace_id, received_at)
  where verdict >= 'spam' and decided_by = 'allowList';
`;
