export const viaAndGaps = `
-- A constant default rewrites no row.
alter table emails
  add column via text,
  add column folded_via text collate "C",
  add column unscanned text[] not null default '{}';

-- The codes are those that could be stored before this migration, in the order of their causes.
update emails set unscanned = array_remove(array[
    case when codes ? 'fileEncrypted' then 'encrypted' end,
    case when codes ? 'fileUnreadable' then 'damaged' end,
    case when codes ?| '{messageTooLarge,messageTooComplex,tooManyLinks,filePastLimits}' then 'limit' end,
    case when codes ?| '{engineUnavailable,engineIncomplete}' then 'engine' end
  ], null)
from email_findings, jsonb_path_query_array(findings, '$.reasons[*].code') as codes
where email_id = emails.id and codes ?| '{fileEncrypted,fileUnreadable,messageTooLarge,messageTooComplex,
  tooManyLinks,filePastLimits,engineUnavailable,engineIncomplete}';

create index emails_by_via on emails (workspace_id, received_at, id) include (folded_via)
  where folded_via is not null;
create index emails_unscanned on emails (workspace_id, received_at, id) include (unscanned)
  where unscanned <> '{}';
analyze emails (folded_via, unscanned);
`;
