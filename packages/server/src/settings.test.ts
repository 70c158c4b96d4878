import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { z } from 'zod';
import { readSettings } from './settings.ts';

const folder = mkdtempSync(join(tmpdir(), 'mailwarden-settings-'));
afterAll(() => rmSync(folder, { recursive: true }));
const [full, empty, missing] = ['full', 'empty', 'missing'].map((name) => join(folder, name));
writeFileSync(full, 'from the file\n');
writeFileSync(empty, '\n');

const schema = z.object({
  KEY: z.string().optional().meta({ isSecret: true }),
  PLAIN: z.string().optional(),
});

test.each([
  [{ KEY_FILE: full }, { KEY: 'from the file' }],
  [{ KEY: '', KEY_FILE: full }, { KEY: 'from the file' }],
  [{ KEY: 'given', KEY_FILE: missing }, { KEY: 'given' }],
  [{ KEY_FILE: '', PLAIN_FILE: full }, {}],
])('a secret that is not given is read from its file (%#)', (environment, settings) => {
  expect(readSettings(schema, environment)).toEqual(settings);
});

test('a file that is missing or empty is refused by name, never taken as unset', () => {
  expect(() => readSettings(schema, { KEY_FILE: missing })).toThrow(/KEY_FILE.*ENOENT/);
  expect(() => readSettings(schema, { KEY_FILE: empty })).toThrow(/KEY_FILE.*is empty/);
});
