import { entryKinds, listNames } from '@mailwarden/domain';
import { maxNoteLength } from '@mailwarden/validation';
import { z } from 'zod';
import { timestamp } from '../../log.ts';

export const id = z.string().regex(/^[\w-]{1,100}$/);
export const list = z.enum(listNames);
export const entry = z.object({ value: z.string(), kind: z.enum(entryKinds) });
export const plainText = z.string().regex(/^[^\0\p{Cs}]*$/u, 'Expected text');

export const note = plainText.trim().max(maxNoteLength);
export const expiresAt = timestamp.nullable();
export const isSimulation = z.boolean().describe('An allowed sender of phishing exercises.');

export const listEntry = entry.extend({
  id: z.string(),
  version: z.int(),
  list,
  note: z.string(),
  expiresAt,
  isSimulation,
  author: z.string().nullable().describe('Null for what the product itself added.'),
  createdAt: timestamp,
  hits: z.int().describe('The emails that it decided on.'),
  lastHitAt: timestamp.nullable(),
});
export type ListEntry = z.infer<typeof listEntry>;

export const entryChange = z.object({
  id,
  note: note.optional(),
  expiresAt: expiresAt.optional(),
  isSimulation: isSimulation.optional(),
});
export type EntryChange = z.infer<typeof entryChange>;

export const entryOrders = ['newest', 'value', 'hits'] as const;
export type EntryOrder = (typeof entryOrders)[number];
