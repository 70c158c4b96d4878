import { expect, test } from 'vitest';
import { examineMessage } from './examine-message.ts';

test('a host of many labels gives itself and its shortest parents', async () => {
  const host = `${'a.'.repeat(100)}kit.example`;
  const source = Buffer.from(`Content-Type: text/plain\nSubject: A\n\nhttps://${host}/`);
  const { observables } = await examineMessage(source, { domains: [], people: [] });
  expect(observables).toEqual([
    host,
    'a.a.a.kit.example',
    'a.a.kit.example',
    'a.kit.example',
    'kit.example',
    `${host}/`,
  ]);
});
