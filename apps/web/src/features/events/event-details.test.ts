import { expect, test } from 'vitest';
import { listChanges, summariseDetails } from './event-details.ts';

const t = () => ({ action: 'Action' });
const details = {
  emailId: '1',
  subject: 'See https://far.example\u202e',
  before: { spam: { action: 'noAction', destination: null }, domains: ['a.example'] },
  after: { spam: { action: 'move', destination: 'Junk' }, domains: ['a.example'] },
};

test('a change lists only the fields that differ, however deep', () => {
  expect(listChanges(details)).toEqual([
    { field: 'spam.action', before: 'noAction', after: 'move' },
    { field: 'spam.destination', before: '', after: 'Junk' },
  ]);
});

test('the summary words what it can, leaves ids out, and keeps mail inert', () => {
  expect(summariseDetails(t, details)).toBe(
    'See hxxps://far[.]example⟨U+202E⟩ · spam › Action: noAction → move · spam › destination: — → Junk',
  );
});
