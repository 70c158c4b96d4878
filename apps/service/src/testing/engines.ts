import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createLogger } from '@mailwarden/server';
import { createPostgresDatabase } from '@mailwarden/testing';
import { afterAll, beforeAll, describe, inject } from 'vitest';
import type { DatabaseLocation } from '../platform/database/database.ts';

export const logger = createLogger('silent');

/** A database of the suite's own, which has not been migrated yet. */
export function useLocation(engine: 'PGlite' | 'PostgreSQL'): DatabaseLocation {
  const location: DatabaseLocation = { url: undefined, dataFolder: '' };
  beforeAll(async () => {
    location.dataFolder = await mkdtemp(join(tmpdir(), 'mailwarden-data-'));
    if (engine === 'PostgreSQL') {
      location.url = await createPostgresDatabase(inject('postgresUrl') ?? '');
    } else {
      await cp(inject('embeddedTemplate'), location.dataFolder, { recursive: true });
    }
  });
  afterAll(() => rm(location.dataFolder, { recursive: true }));
  return location;
}

export function describeOnPostgres(suite: (location: DatabaseLocation) => void): void {
  describe.skipIf(!inject('postgresUrl'))('on PostgreSQL', () => suite(useLocation('PostgreSQL')));
}

export function describeOnBothEngines(suite: (location: DatabaseLocation) => void): void {
  describe('on PGlite', () => suite(useLocation('PGlite')));
  describeOnPostgres(suite);
}

/** On PostgreSQL, which is the cheaper. On PGlite in `npm run test:embedded`, or without a server. */
export function describeOnEitherEngine(suite: (location: DatabaseLocation) => void): void {
  const engine = inject('postgresUrl') ? 'PostgreSQL' : 'PGlite';
  describe(`on ${engine}`, () => suite(useLocation(engine)));
}
