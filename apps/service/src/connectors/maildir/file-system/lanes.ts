import { dirname, sep } from 'node:path';
import { Semaphore } from 'async-mutex';

/** The calls under one mailbox's folder, which may be a mount of its own. */
interface Lane {
  threads: Semaphore;
  /** Shared by a workspace's lanes, which bounds the threads that healthy mailboxes use. */
  turns: Semaphore;
  /** The calls that are past their deadline and still running. */
  overdue: number;
}

const threadsPerLane = 8;
const turnsPerWorkspace = 32;
/** A call that takes this long gives up its turn, so that the workspace's other mailboxes go on. */
const turnMs = 250;

const roots = new Set<string>();
const mailboxes = new Set<string>();
const lanes = new Map<string, Lane>();

/** Names a folder that holds `<workspace id>/<address>/`, so that its mailboxes are told apart. */
export function addRoot(root: string): void {
  roots.add(root);
}

/** Names a mailbox's real folder, which lies deeper if its address is a link. */
export function addMailbox(folder: string): void {
  mailboxes.add(folder);
}

function laneAt(folder: string, turns: () => Semaphore): Lane {
  const lane = lanes.get(folder) ?? {
    threads: new Semaphore(threadsPerLane),
    turns: turns(),
    overdue: 0,
  };
  lanes.set(folder, lane);
  return lane;
}

function laneOf(path: string): Lane {
  const above = [path];
  for (let top = path; !roots.has(top) && top !== dirname(top); top = dirname(top)) {
    above.unshift(dirname(top));
  }
  const [root = sep, workspace = root, ...within] = above;
  const mailbox = within.find((folder) => mailboxes.has(folder)) ?? within[0] ?? workspace;
  const { turns } = laneAt(workspace, () => new Semaphore(turnsPerWorkspace));
  return laneAt(mailbox, () => turns);
}

const timedOut = (): Error =>
  Object.assign(new Error('The file system does not answer'), { code: 'ETIMEDOUT' });

async function runInTurn<Result>(
  lane: Lane,
  deadlineMs: number,
  call: () => Promise<Result>,
): Promise<Result> {
  const [, endTurn] = await lane.turns.acquire();
  if (lane.overdue > 0) {
    endTurn();
    throw timedOut();
  }
  const running = call();
  return new Promise((resolve, reject) => {
    let isOverdue = false;
    function giveUp(): void {
      isOverdue = true;
      lane.overdue++;
      reject(timedOut());
    }
    const timers = [setTimeout(endTurn, turnMs).unref(), setTimeout(giveUp, deadlineMs).unref()];
    running
      .finally(() => {
        timers.forEach(clearTimeout);
        endTurn();
        if (isOverdue) lane.overdue--;
      })
      .then(resolve, reject);
  });
}

/**
 * Fails a call with ETIMEDOUT at its deadline. Until that call returns, the others in its mailbox
 * fail at once: they would hang too, or overtake a change whose outcome is unknown.
 */
export function runInLane<Result>(
  path: string,
  deadlineMs: number,
  call: () => Promise<Result>,
): Promise<Result> {
  const lane = laneOf(path);
  return lane.threads.runExclusive(() => runInTurn(lane, deadlineMs, call));
}
