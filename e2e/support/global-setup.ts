import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { provideChromium } from '@mailwarden/testing';
import { serve } from './command.ts';
import { adminEnvironment } from './site.ts';

/** Creating an embedded database takes seconds, so it is done once and each test gets a copy. */
export default async function setUp(): Promise<() => Promise<void>> {
  process.env.CHROMIUM_PATH = provideChromium() ?? '';
  const template = await mkdtemp(join(tmpdir(), 'mailwarden-template-'));
  await (await serve(['start', '--data', template], adminEnvironment)).stop();
  process.env.MAILWARDEN_TEMPLATE = template;
  return () => rm(template, { recursive: true });
}
