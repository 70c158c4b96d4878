import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bin, run } from '../support/command.ts';
import { expect, test } from '../support/test.ts';

// The service's tests cover a backup's content. These cover its file, piping and messages.

test('a backup is a private file that is never overwritten unasked, and also goes through a pipe', async ({
  site,
}) => {
  const file = join(site.dataFolder, 'site.backup');
  const data = ['--data', site.dataFolder];
  const command = (args, more) => run([...args, ...data], { ...site.environment, ...more });
  const refusal = (words) => ({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(new RegExp(`^mailwarden: .*${words}.*\n$`)),
  });

  writeFileSync(file, 'precious');
  expect(await command(['backup', file], { LANG: 'fr_FR.UTF-8' })).toEqual(
    refusal('existe déjà.*--overwrite'),
  );
  expect(readFileSync(file, 'utf8')).toBe('precious');
  expect(await command(['backup', join(file, 'below')])).toEqual(refusal('Cannot write.*ENOTDIR'));
  expect(await command(['restore', file], { LANG: 'ja_JP.UTF-8' })).toEqual(
    refusal('site.backup は Mailwarden のバックアップではありません'),
  );

  expect(await command(['backup', file, '--overwrite'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Backed up \d+ rows.*\n.*secret/),
  });
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(readdirSync(site.dataFolder).filter((name) => name.includes('.backup'))).toEqual([
    'site.backup',
  ]);
  expect(await command(['restore', file], { MAILWARDEN_SECRET: 'that of another site' })).toEqual(
    refusal('MAILWARDEN_SECRET is not'),
  );

  const piped = (args, input) =>
    spawnSync(process.execPath, [bin, ...args, ...data], { env: site.environment, input });
  const restored = piped(['restore', '-', '--replace'], piped(['backup', '-']).stdout);
  expect([restored.status, String(restored.stdout)]).toEqual([
    0,
    expect.stringMatching(/^Restored \d+ rows/),
  ]);
});
