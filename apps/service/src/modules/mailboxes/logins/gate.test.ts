import { randomUUID } from 'node:crypto';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../../platform/database/database.ts';
import { logger, useLocation } from '../../../testing/engines.ts';
import { createLoginGate } from './gate.ts';

describe.skipIf(!inject('postgresUrl'))('on PostgreSQL', () => {
  const location = useLocation('PostgreSQL');

  test('the first login goes alone, and those that waited for it go three at a time', async () => {
    const { db, close } = await openDatabase(location, logger);
    onTestFinished(close);
    const ids = { workspaceId: randomUUID(), connectionId: randomUUID() };
    const gate = createLoginGate(db, { ...ids, version: 1, server: 'imap.example:993' });
    const begun = [];
    const { signal } = new AbortController();
    for (const name of 'abcdef')
      gate(name, signal, () => new Promise((accept) => begun.push(accept)));

    await expect.poll(() => begun.length).toBe(1);
    begun[0]();
    await expect.poll(() => begun.length).toBe(4);
  });
});
