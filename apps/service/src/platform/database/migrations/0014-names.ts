export const names = `
alter table remediation_steps rename to message_actions;
alter function count_steps rename to count_actions;
alter function trace_mark rename to observable_hash;

alter table list_entries rename mark to hash;
alter table emails rename from_mark to from_hash;
alter table emails rename from_domain_mark to from_domain_hash;
alter table emails rename envelope_mark to envelope_hash;
alter table emails rename envelope_domain_mark to envelope_domain_hash;
`;
