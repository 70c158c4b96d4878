export const accounts = `
-- Nothing proves that a local account's holder owns its address, so an address reserves nothing.
drop index users_local_email;
create index users_local_email on users (email) where issuer is null;

alter table users add object_id text;

alter table memberships
  add invitation_hash text unique,
  add predates_client boolean not null default false;

create table old_secrets (
  credential_id uuid not null references credentials on delete cascade,
  secret_hash text not null,
  secret_ending text,
  made_by uuid not null references users,
  works_until timestamptz not null,
  primary key (credential_id, secret_hash)
);
insert into old_secrets (credential_id, secret_hash, made_by, works_until)
  select id, old_secret_hash, old_made_by, old_secret_until from credentials
  where old_secret_until > now();
alter table credentials drop old_secret_hash, drop old_made_by, drop old_secret_until;
`;
