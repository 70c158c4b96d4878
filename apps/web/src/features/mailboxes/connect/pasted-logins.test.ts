import { expect, test } from 'vitest';
import { readLogins, writeLogins } from './pasted-logins.ts';

const own = { hasMaster: false, isStored: () => false };
const master = { ...own, hasMaster: true };
const address = 'ana@acme.example';
const codes = ({ remarks }) => remarks.map(({ line, code }) => [line, code]);

test.each([
  ['ana@acme.example\tp,a;s "s" ', { password: 'p,a;s "s" ' }],
  ['ana@acme.example\tp@ss\t\t\r\n', { password: 'p@ss' }],
  ['ana@acme.example\tACME\\ana\tp@ss', { user: 'ACME\\ana', password: 'p@ss' }],
  ['Ana\tDoe\t Ana@Acme.example \tpass', { password: 'pass' }],
  ['\ufeffana@acme.example,pa;ss', { password: 'pa;ss' }],
  ['ana@acme.example ; pa,ss', { password: 'pa,ss' }],
  ['"Doe, Ana","ana@acme.example","p,""a"" "', { password: 'p,"a" ' }],
  [',ana@acme.example,pass', { password: 'pass' }],
  ['ana@acme.example,"pass', { password: '"pass' }],
  ['ana@acme.example:pa:s,s', { password: 'pa:s,s' }],
  ['Ana Doe <ana@acme.example>  two words, really', { password: 'two words, really' }],
  ['ａｎａ＠acme.example\tｐａｓｓ', { password: 'ｐａｓｓ' }],
  ['Password\tName\tE-mail\tTeam\np@ss\tAna\tana@acme.example\tSales', { password: 'p@ss' }],
  ['Adresse;Mot de passe;Identifiant\nana@acme.example;x;ana', { user: 'ana', password: 'x' }],
  ['ユーザー名\tパスワード\nana@acme.example\tx', { password: 'x' }],
])('reads the credentials in %j', (pasted, expected) => {
  expect(readLogins(pasted, own).logins).toEqual([{ address, ...expected }]);
});

test.each([
  'ana@acme.example\r\n\r\nbo@acme.example\r\n',
  '"Doe, Ana" <ana@acme.example>; Bo <mailto:BO@acme.example>',
  'ana@acme.example、bo@acme.example',
  'Ana\tana@acme.example\tSales\nBo\tbo@acme.example\tLegal',
  'Email,Manager\nana@acme.example,cy@acme.example\nbo@acme.example,cy@acme.example',
])('reads the addresses in %j', (pasted) => {
  expect(readLogins(pasted, master).logins).toEqual([{ address }, { address: 'bo@acme.example' }]);
});

test('accounts for every line that adds no mailbox, and shows no password', () => {
  const lines = [
    'Email',
    'ana@acme.example\tsecret',
    '',
    'ANA@acme.example\tsecret',
    'ana@acme.example\tsecret2',
    'bo.acme.example\tsecret',
    'cy@acme.example',
    'di@acme.example,a,secret,c',
    `ed@acme.example\t${'secret'.repeat(200)}`,
  ];
  const read = readLogins(lines.join('\n'), own);
  expect(read.logins).toHaveLength(1);
  expect(codes(read)).toEqual([
    [1, 'heading'],
    [4, 'repeated'],
    [5, 'contradicts'],
    [6, 'noAddress'],
    [7, 'noPassword'],
    [8, 'tooManyColumns'],
    [9, 'unusable'],
  ]);
  expect(JSON.stringify(read.remarks)).not.toContain('secret');
});

test('takes no mistyped address for a heading, and drops none beside a good one', () => {
  expect(codes(readLogins('ana.mail.example\nbo@acme.example', master))).toEqual([
    [1, 'noAddress'],
  ]);
  expect(codes(readLogins('bo@acme.example, cy@ acme.example', master))).toEqual([
    [1, 'noAddress'],
  ]);
});

test.each([own, master])('reads back the stored mailboxes, without their passwords', (how) => {
  const plain = [{ address }, { address: 'bo@acme.example' }];
  for (const stored of [plain, [...plain, { address: 'cy@acme.example', user: 'cy' }]]) {
    expect(readLogins(writeLogins(stored), { ...how, isStored: () => true }).logins).toEqual(
      stored,
    );
  }
});
