import { z } from 'zod';

export const sessionMarkerSchema = z.object({
  status: z.literal('OK'),
  expiresIn: z.number().describe('When to refresh, in milliseconds since 1970.'),
});
export type SessionMarker = z.infer<typeof sessionMarkerSchema>;

const refreshAfterMs = 30 * 60_000;

export function newSessionMarker(): SessionMarker {
  return { status: 'OK', expiresIn: Date.now() + refreshAfterMs };
}
