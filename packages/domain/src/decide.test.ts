import { expect, test } from 'vitest';
import { decide } from './decide.ts';
import { compareRules } from './impact.ts';
import { EntryIndex } from './lists/entry-index.ts';
import { defaultPolicy, policyNames } from './policies.ts';

function kindOf(value) {
  if (/^[\d.:]+\/\d+$/.test(value)) return 'ipRange';
  if (/^[\d.:]+$/.test(value)) return 'ip';
  return value.includes('@') ? 'email' : 'domain';
}

const defaults = Object.fromEntries(policyNames.map((name) => [name, defaultPolicy(name)]));

/** Builds rules from entries written as `allow x`, `block x` or `simulation x`. */
function rules(entries = [], { policies, ...settings } = {}) {
  const listed = entries.map((entry) => {
    const [word, text] = entry.split(' ');
    const isSimulation = word === 'simulation';
    return { list: isSimulation ? 'allow' : word, isSimulation, kind: kindOf(text), value: text };
  });
  return {
    mode: 'protection',
    falsePositiveProtection: false,
    policies: { ...defaults, ...policies },
    entries: new EntryIndex(listed),
    ...settings,
  };
}

const mail = (facts) => ({
  verdict: 'spam',
  fraudType: null,
  spamLevel: null,
  lowPriorityClass: null,
  from: 'ana@mail.shop.example',
  envelopeSender: 'bounce@esp.example',
  clientIp: '192.0.2.7',
  isSenderConfirmed: true,
  foundInSpam: false,
  isFullyScanned: true,
  ...facts,
});
const forged = { isSenderConfirmed: false };

test.each([
  [['block shop.example'], {}, 'blockList', 'shop.example'],
  [['block bounce@esp.example'], {}, 'blockList', 'bounce@esp.example'],
  [['block 192.0.2.0/24'], { verdict: 'legit' }, 'blockList', '192.0.2.0/24'],
  [['block hop.example', 'block 192.0.2.8'], {}, 'mediumSpam', undefined],
  [
    ['block xn--bcher-kva.example'],
    { from: 'a@x_y.Bücher.example.' },
    'blockList',
    'xn--bcher-kva.example',
  ],
  [['block ana@shop.example'], { from: '"ana"@shop.example' }, 'blockList', 'ana@shop.example'],
  [['allow shop.example'], {}, 'allowList', 'shop.example'],
  [['allow shop.example'], { verdict: 'scam' }, 'allowList', 'shop.example'],
  [['allow shop.example'], { verdict: 'lowPriority' }, 'allowList', 'shop.example'],
  [['allow shop.example'], forged, 'mediumSpam', 'shop.example'],
  [['allow esp.example'], {}, 'mediumSpam', undefined],
  [['allow 192.0.2.7'], forged, 'allowList', '192.0.2.7'],
  [['allow shop.example'], { verdict: 'phishing' }, 'phishing', 'shop.example'],
  [['allow shop.example'], { verdict: 'spearPhishing' }, 'otherFraud', 'shop.example'],
  [['simulation shop.example'], { verdict: 'phishing' }, 'allowList', 'shop.example'],
  [['simulation shop.example'], { verdict: 'phishing', ...forged }, 'phishing', 'shop.example'],
  [['simulation shop.example'], { verdict: 'malware' }, 'malware', 'shop.example'],
  [
    ['allow shop.example', 'simulation 192.0.2.7'],
    { verdict: 'phishing' },
    'allowList',
    '192.0.2.7',
  ],
  [['allow shop.example', 'block ana@mail.shop.example'], {}, 'blockList', 'ana@mail.shop.example'],
  [['block shop.example', 'allow ana@mail.shop.example'], {}, 'allowList', 'ana@mail.shop.example'],
  [
    ['block shop.example', 'allow ana@mail.shop.example'],
    { envelopeSender: 'b@shop.example' },
    'allowList',
    'ana@mail.shop.example',
  ],
  [['block shop.example', 'allow ana@mail.shop.example'], forged, 'blockList', 'shop.example'],
  [['allow ana@mail.shop.example', 'block 192.0.2.7'], {}, 'blockList', '192.0.2.7'],
  [['allow 192.0.2.7', 'block esp.example'], {}, 'blockList', 'esp.example'],
  [
    ['block shop.example'],
    { from: null, envelopeSender: '', clientIp: null },
    'mediumSpam',
    undefined,
  ],
])('with %j, mail with %j is decided by %s', (entries, facts, decidedBy, entry) => {
  const decision = decide(mail(facts), rules(entries));
  expect([decision.decidedBy, decision.entry?.value]).toEqual([decidedBy, entry]);
});

test.each([
  ['malware', { verdict: 'malware' }],
  ['phishing', { verdict: 'phishing' }],
  ['scam', { verdict: 'scam' }],
  ['otherFraud', { verdict: 'spearPhishing' }],
  ...['banking', 'ceo', 'giftCard', 'lawyer', 'payroll', 'tax', 'initialContact'].map(
    (fraudType) => [fraudType, { verdict: 'spearPhishing', fraudType }],
  ),
  ...['low', 'medium', 'high'].map((spamLevel) => [`${spamLevel}Spam`, { spamLevel }]),
  ...['newsletter', 'social', 'travel'].map((name) => [
    name,
    { verdict: 'lowPriority', lowPriorityClass: name },
  ]),
])('the policy %s, and no other, decides on %j', (name, facts) => {
  const policy = { action: 'move', destination: 'Held', autoRemediation: true };
  const deciding = policyNames.filter(
    (each) => decide(mail(facts), rules([], { policies: { [each]: policy } })).action === 'move',
  );
  expect(deciding).toEqual([name]);
  expect(decide(mail(facts), rules([], { policies: { [name]: policy } }))).toMatchObject(policy);
});

test('no default destroys anything, and a block never hard-deletes', () => {
  const actions = new Set(Object.values(defaults).map(({ action }) => action));
  expect(actions).toEqual(new Set(['noAction', 'moveToSpam']));
  const harsh = rules(['block shop.example'], { policies: { malware: { action: 'hardDelete' } } });
  expect(decide(mail({ verdict: 'malware' }), harsh).action).toBe('moveToTrash');
});

test.each([
  [{}, {}, 'moveToInbox'],
  [forged, {}, 'noAction'],
  [{ foundInSpam: false }, {}, 'noAction'],
  [{ isFullyScanned: false }, {}, 'noAction'],
  [{ verdict: 'lowPriority' }, {}, 'noAction'],
  [{}, { mode: 'monitoring' }, 'noAction'],
  [{}, { falsePositiveProtection: false }, 'noAction'],
])('false-positive protection, for %j under %j, gives %s', (facts, settings, action) => {
  const inSpam = mail({ verdict: 'legit', foundInSpam: true, ...facts });
  expect(decide(inSpam, rules([], { falsePositiveProtection: true, ...settings })).action).toBe(
    action,
  );
});

const acting = (name, action, destination = null) =>
  rules([], { policies: { [name]: { action, destination } } });

test.each([
  ['an allow entry', {}, rules(['allow shop.example']), 'threatLetIn'],
  [
    'an allow entry, for what stays in spam',
    { foundInSpam: true },
    rules(['allow shop.example']),
    'none',
  ],
  ['monitoring mode', {}, rules([], { mode: 'monitoring' }), 'threatLetIn'],
  ['an inbox category', {}, acting('mediumSpam', 'move', 'CATEGORY_UPDATES'), 'threatLetIn'],
  ['a folder', {}, acting('mediumSpam', 'move', 'Held'), 'none'],
  ['stripping malware', { verdict: 'malware' }, acting('malware', 'stripAttachment'), 'none'],
  [
    'stripping phishing',
    { verdict: 'phishing' },
    acting('phishing', 'stripAttachment'),
    'threatLetIn',
  ],
  ['a block entry', { verdict: 'legit' }, rules(['block shop.example']), 'legitKeptOut'],
  ['an unrelated entry', {}, rules(['block other.example']), undefined],
])('the risk of %s', (_, facts, proposed, risk) => {
  expect(compareRules(mail(facts), rules(), proposed)?.risk).toBe(risk);
});
