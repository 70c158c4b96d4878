import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { postgres, startRealServer } from '@mailwarden/testing';
import type { TestProject } from 'vitest/node';
import { openDurablePglite } from '../platform/database/embedded/durable-pglite.ts';

declare module 'vitest' {
  interface ProvidedContext {
    postgresUrl: string | null;
    embeddedTemplate: string;
  }
}

/** One PostgreSQL server for all suites, and one new embedded database for them to copy. */
export default async function setUp({ name, provide }: TestProject): Promise<() => Promise<void>> {
  const server = name === 'embedded' ? null : await startRealServer(postgres);
  provide('postgresUrl', server?.url ?? null);

  const template = await mkdtemp(join(tmpdir(), 'mailwarden-template-'));
  await (await openDurablePglite(join(template, 'database'))).close();
  provide('embeddedTemplate', template);

  return async () => {
    await server?.stop();
    await rm(template, { recursive: true });
  };
}
