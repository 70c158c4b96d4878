import { type ChildProcess, fork } from 'node:child_process';
import { extname } from 'node:path';
import { inBatches } from './batches.ts';
import type { Answer, Request } from './operations.ts';

/** The sources run as .ts, and the release bundle has the worker beside it as .js. */
const entry = new URL(`./files.worker${extname(import.meta.url)}`, import.meta.url);
const threadsPerProcess = 128;

interface FileProcess {
  send(request: Request): void;
  waiting: Map<number, (answer: Answer) => void>;
}

const processes = new Set<FileProcess>();
let lastId = 0;

function forkWorker(): ChildProcess {
  return fork(entry, {
    env: { ...process.env, UV_THREADPOOL_SIZE: String(threadsPerProcess) },
    // Only the sources need the loader that this process was started with.
    execArgv: entry.pathname.endsWith('.ts') ? process.execArgv : [],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
}

function startProcess(): FileProcess {
  const child = forkWorker();
  const waiting: FileProcess['waiting'] = new Map();
  const started = { waiting, send: inBatches<Request>((all) => child.send?.(all, () => {})) };

  function settle(answer: Answer): void {
    waiting.get(answer.id)?.(answer);
    waiting.delete(answer.id);
  }

  function abandon(): void {
    processes.delete(started);
    // What was asked may or may not have been done, as after a timeout.
    const error = { code: 'ETIMEDOUT', message: 'The file process has ended' };
    for (const id of waiting.keys()) settle({ id, error });
  }

  child.on('message', (answers: Answer[]) => answers.forEach(settle));
  child.on('error', abandon).on('exit', abandon);
  child.unref();
  child.channel?.unref();
  processes.add(started);
  return started;
}

/**
 * Runs a file operation in a child process that has a thread to spare, started if need be. A call on
 * a hung mount cannot be cancelled. In this process it would take one of the four threads that
 * passwords and DNS need too, and keep the process from exiting.
 */
export async function runApart(name: Request['name'], args: unknown[]): Promise<unknown> {
  const { waiting, send } =
    [...processes].find((each) => each.waiting.size < threadsPerProcess) ?? startProcess();
  const id = ++lastId;
  const { result, error } = await new Promise<Answer>((resolve) => {
    waiting.set(id, resolve);
    send({ id, name, args });
  });
  if (error) throw Object.assign(new Error(error.message), { code: error.code });
  return result;
}
