import { mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createSecrets, readOrCreateSecret } from './secrets.ts';

const secrets = createSecrets('the first secret');
const sealed = secrets.seal('鍵 and key', 'seed of a');

test('a sealed value opens, and never looks the same twice', () => {
  expect(secrets.open(sealed, 'seed of a')).toBe('鍵 and key');
  expect(secrets.seal('鍵 and key', 'seed of a')).not.toBe(sealed);
});

test.each([
  ['another purpose', secrets, sealed, 'seed of b', 'changed'],
  ['another secret', createSecrets('the second secret'), sealed, 'seed of a', 'changed'],
  ['a value cut short', secrets, sealed.slice(0, -4), 'seed of a', 'changed'],
  ['no secret', createSecrets(undefined), sealed, 'seed of a', 'unset'],
])('%s opens nothing', (_, opener, value, purpose, reason) => {
  expect(() => opener.open(value, purpose)).toThrow(
    expect.objectContaining({ code: 'SECRET_UNUSABLE', reason }),
  );
});

test('a generated secret is kept, for its owner alone', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'mailwarden-secret-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  expect(await readOrCreateSecret(folder)).toBe(await readOrCreateSecret(folder));
  expect((await stat(join(folder, 'secret'))).mode & 0o777).toBe(0o600);
});
