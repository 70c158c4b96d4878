import type { RemediationResult } from '@mailwarden/contracts';
import { expect } from 'vitest';

// What a result must mean for the copies of one message, judged without the service's own records.

interface Copy {
  folder: string;
  flags: string[];
  hasFile: boolean;
}

/** One message's copies around a remediation. It has no result in an undo that leaves it out. */
interface Seen {
  subject: string;
  result?: RemediationResult;
  before: Copy[];
  after: Copy[];
}

/** An action that was reported as done. A strip has no `to`. */
interface Done {
  id: string;
  to?: string;
  from: string[];
  before: Copy[];
  after: Copy[];
  state: 'standing' | 'deferred' | 'ended';
}

const folders: Record<string, string> = {
  moveToInbox: 'INBOX',
  moveToSpam: 'Junk',
  moveToTrash: 'Trash',
  move: 'Held',
};

const listed = (copies: Copy[]): string[] =>
  copies.map(({ folder, flags, hasFile }) => `${folder} [${flags}] ${hasFile}`).sort();
const changed = (copies: Copy[], change: Partial<Copy>): Copy[] =>
  copies.map((copy) => ({ ...copy, ...change }));
const isLive = ({ flags }: Copy): boolean => !flags.includes('\\Deleted');
const outcomeOf = ({ result }: Seen): string | null | undefined =>
  result?.status === 'manuallyRemediated' ? 'done' : result?.reason;

function expectSeen(seen: Seen, outcome: string | undefined, copies: Copy[]): void {
  const story = `${seen.subject}, from ${listed(seen.before).join('; ')}`;
  expect([outcomeOf(seen), listed(seen.after)], story).toEqual([outcome, listed(copies)]);
}

export function checkAction(
  history: Done[],
  { id, action }: { id: string; action: string },
  seen: Seen,
): void {
  const { before, after } = seen;
  const to = folders[action];
  const concerned = before.filter((copy) => action !== 'moveToInbox' || isLive(copy));
  const due = concerned.filter(({ folder, hasFile }) => (to ? folder !== to : hasFile));
  if (concerned.length === 0) expectSeen(seen, 'gone', before);
  else if (action === 'hardDelete') expectSeen(seen, 'done', []);
  else if (due.length === 0) expectSeen(seen, to ? 'alreadyDone' : 'noAttachment', before);
  else {
    const others = before.filter((copy) => !due.includes(copy));
    expectSeen(seen, 'done', [
      ...others,
      ...changed(due, to ? { folder: to } : { hasFile: false }),
    ]);
    const from = due.map(({ folder }) => folder);
    history.push({ id, to, from, before, after, state: 'standing' });
  }
}

/** A message with a single copy has one right place after each undo. */
function checkSingleReturn(history: Done[], move: Done, seen: Seen): void {
  const index = history.indexOf(move);
  const isInForce = ({ to, state }: Done): boolean => to !== undefined && state !== 'ended';
  const folder = seen.before[0]?.folder;
  if (history.slice(index + 1).some((later) => isInForce(later) && later.to === folder)) {
    expectSeen(seen, 'overruled', seen.before);
    move.state = 'deferred';
    return;
  }

  const chain = [move];
  const home = (): string | undefined => chain.at(-1)?.from[0];
  for (const earlier of history.slice(0, index).filter(isInForce).reverse()) {
    if (earlier.to !== home()) continue;
    if (earlier.state === 'standing') break;
    chain.push(earlier);
  }
  const isReturned = folder === move.to || folder === home();
  if (isReturned) expectSeen(seen, 'done', changed(seen.before, { folder: home() }));
  else expectSeen(seen, 'movedSince', seen.before);
  for (const each of isReturned ? chain : [move]) each.state = 'ended';
}

/** Identical copies may take each other's places, so only what holds for any of them is checked. */
function checkReturn(history: Done[], move: Done, seen: Seen): void {
  const { before, after } = seen;
  const deferred = history
    .slice(0, history.indexOf(move))
    .filter(({ state }) => state === 'deferred');
  const isUntouched = history.at(-1) === move && `${listed(before)}` === `${listed(move.after)}`;
  move.state = outcomeOf(seen) === 'overruled' ? 'deferred' : 'ended';
  if (isUntouched && deferred.length === 0) expectSeen(seen, 'done', move.before);
  if (outcomeOf(seen) !== 'done') {
    expectSeen(seen, move.state === 'deferred' ? 'overruled' : 'movedSince', before);
    return;
  }

  const anywhere = (copies: Copy[]): string[] => listed(changed(copies, { folder: '' }));
  expect(anywhere(after), 'every copy stays, with its flags').toEqual(anywhere(before));
  const homes = [move, ...deferred].flatMap(({ from }) => from);
  expect(
    after.some(({ folder }) => homes.includes(folder)),
    'a copy is back',
  ).toBe(true);
  const apart = (copies: Copy[]): string[] =>
    listed(copies.filter(({ folder }) => folder !== move.to && !homes.includes(folder)));
  expect(apart(after), 'no other folder is touched').toEqual(apart(before));
  const filed = listed(before.filter(({ folder }) => folder !== move.to));
  expect(listed(after), 'no filed copy is taken').toEqual(expect.arrayContaining(filed));
}

export function checkUndo(history: Done[], id: string, seen: Seen): void {
  const undone = history.find((done) => done.id === id);
  if (!undone) expectSeen(seen, undefined, seen.before);
  else if (seen.before.length === 0) expectSeen(seen, 'gone', []);
  else if (!undone.to) expectSeen(seen, 'done', changed(seen.before, { hasFile: true }));
  else if (seen.subject.startsWith('Single')) checkSingleReturn(history, undone, seen);
  else checkReturn(history, undone, seen);
}
