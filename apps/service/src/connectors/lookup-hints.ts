import type { LookupHint } from './connector.ts';

/** What a search knows of a stored message without reading its body. */
export interface Candidate {
  messageId: string | null;
  arrivedAt: Date;
}

const messageIdField = /^message-id[ \t]*:.*(?:\r?\n[ \t].*)*/gim;
const plainId = /^[\w.@+=$%#/-]{1,200}$/;

/**
 * The Message-ID in lower case, from the start of a message. Null if it is missing, repeated or
 * unusual, since the analysis may then have read it differently.
 */
export function readMessageId(start: Buffer | undefined): string | null {
  const [header = ''] = (start?.toString('latin1') ?? '').split(/\r?\n\r?\n/, 1);
  const [field = '', ...others] = header.match(messageIdField) ?? [];
  const id = /^[^:]*:\s*<(.*)>\s*$/.exec(field)?.[1] ?? '';
  return others.length === 0 && plainId.test(id) ? id.toLowerCase() : null;
}

const toSeconds = (time: Date): number => Math.floor(time.getTime() / 1000);

const secondsOf = (hints: LookupHint[]): Set<number> =>
  new Set(hints.map(({ arrivedAt }) => toSeconds(arrivedAt)));

/** Matches by Message-ID, or by the second of arrival where either side has no plain one. */
export function matcherFor(hints: LookupHint[]): (candidate: Candidate) => boolean {
  const ids = new Set(hints.map(({ messageId }) => messageId));
  const allSeconds = secondsOf(hints);
  const unnamedSeconds = secondsOf(hints.filter(({ messageId }) => !plainId.test(messageId)));
  return ({ messageId, arrivedAt }) =>
    messageId === null
      ? allSeconds.has(toSeconds(arrivedAt))
      : ids.has(messageId) || unnamedSeconds.has(toSeconds(arrivedAt));
}

/** The start of the second in which the oldest of the messages arrived. */
export function earliestArrival(hints: LookupHint[]): Date {
  return new Date(Math.min(...hints.map(({ arrivedAt }) => toSeconds(arrivedAt))) * 1000);
}
