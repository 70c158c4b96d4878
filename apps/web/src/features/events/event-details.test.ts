import { catalogues } from '@mailwarden/locales';
import { createInstance } from 'i18next';
import { expect, test } from 'vitest';
import { listChanges, summariseDetails } from './event-details.ts';

const i18n = createInstance();
const areas = await Promise.all(Object.values(catalogues).map((area) => area.en()));
const translation = Object.assign({}, ...areas.map(({ texts }) => texts));
const t = await i18n.init({ lng: 'en', resources: { en: { translation } } });

const details = {
  emailId: '1',
  subject: 'See https://far.example\u202e',
  before: { spam: { action: 'noAction', destination: null }, domains: ['a.example'] },
  after: { spam: { action: 'move', destination: 'Junk' }, domains: ['a.example'] },
};

test('a change lists only the fields that differ, however deep', () => {
  expect(listChanges(t, details)).toEqual([
    { field: 'spam.action', before: 'No action', after: 'Move to a folder' },
    { field: 'spam.destination', before: '', after: 'Junk' },
  ]);
});

test('the summary words what it can, leaves ids out, and keeps mail inert', () => {
  expect(summariseDetails(t, details)).toBe(
    'See hxxps://far[.]example⟨U+202E⟩ · spam › Action: No action → Move to a folder · spam › Folder: — → Junk',
  );
});

test.each([
  [{ role: 'help_desk' }, 'Help desk'],
  [{ list: 'allow', hold: 'monitoring' }, 'Allow list'],
  [
    { section: 'antispam', before: { lowSpam: {} }, after: { lowSpam: { autoRemediation: true } } },
    'Anti-spam · Low spam › Auto-remediation: — → Yes',
  ],
  [{ cause: 'campaign', action: 'moveToTrash' }, 'The campaign of an email · Move to trash'],
  [{ before: { isRewriting: false }, after: { isRewriting: true } }, 'Link rewriting: No → Yes'],
  [
    { cause: 'policy', role: 'constructor', subject: 'moveToTrash' },
    'policy · constructor · moveToTrash',
  ],
])('only known codes are worded: %j', (coded, summary) => {
  expect(summariseDetails(t, coded)).toBe(summary);
});
