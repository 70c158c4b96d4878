export const reportedLinks = `
alter table remote_isolation add observables text[] collate "C" not null default '{}';
update remote_isolation set observables = array(
  select array_to_string(labels[first:], '.')
  from string_to_array(domain, '.') as labels, generate_subscripts(labels, 1) as first
  union select left(part[1] || regexp_replace(part[2], '(?<=.)/$', '') || query, 2000)
  from regexp_match(url, '^https?://(?:[^/?#@]*@)?([^/?#]+)([^?#]*)([^#]*)') as part, unnest(array['', part[3]]) as query);

-- A link's reports share the decision on it.
update remote_isolation as report set status = 'safe', judged_by = judged.judged_by
from remote_isolation as judged
where (judged.workspace_id, judged.url, judged.status) = (report.workspace_id, report.url, 'safe') and report.status = 'open';
`;
