import { expect, test } from 'vitest';
import { findDenial } from './access.ts';
import { featureFlagsSchema } from './flags.ts';
import { canGrant, highestRole, roles, toRole } from './roles.ts';

const flags = featureFlagsSchema.parse({});
const auditOff = featureFlagsSchema.parse({ AUDIT_LOGS: { IS_ACTIVE: false } });
const as = (role) => ({ role: toRole(role) });

test.each([
  ['public', null, flags, undefined],
  ['session.use', null, flags, 'UNAUTHENTICATED'],
  ['session.use', as('intern'), flags, undefined],
  ['emails.read', as('intern'), flags, 'ROLE_FORBIDDEN'],
  ['emails.read', as('help_desk'), flags, undefined],
  ['emails.import', as('help_desk'), flags, 'ROLE_FORBIDDEN'],
  ['emails.import', as('soc'), flags, undefined],
  ['emails.import', as('admin'), flags, undefined],
  ['events.read', null, auditOff, 'UNAUTHENTICATED'],
  ['events.read', as('intern'), auditOff, 'FEATURE_DISABLED'],
  ['events.read', as('soc'), flags, undefined],
])('%s for %j', (permission, session, flags, code) => {
  expect(findDenial(permission, { session, flags, addOns: [] })?.code).toBe(code);
});

test('flags are laid over the defaults, and a misspelt one is refused', () => {
  expect(auditOff).toEqual({ ...flags, AUDIT_LOGS: { IS_ACTIVE: false } });
  expect(flags.CONSENT.IS_ACTIVE).toBe(false);
  expect(featureFlagsSchema.safeParse({ AUDIT_LOG: { IS_ACTIVE: false } }).success).toBe(false);
});

test.each([
  ['help_desk', ['help_desk']],
  ['soc', ['help_desk', 'soc']],
  ['reseller', ['help_desk', 'soc']],
  ['administrator', ['help_desk', 'soc', 'administrator']],
  ['admin.vade', roles],
])('%s may grant %j', (own, granted) => {
  expect(roles.filter((role) => canGrant(own, role))).toEqual(granted);
});

test('the highest role wins', () => {
  expect(highestRole(['soc', 'administrator', 'help_desk'])).toBe('administrator');
  expect(highestRole([])).toBeNull();
});
