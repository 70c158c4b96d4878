import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import { Piscina } from 'piscina';
import type { AnalysisContext, AnalysisOutcome } from '../types.ts';
import type { Task } from './analysis.worker.ts';
import { watchDeadline } from './deadline.ts';
import type { ArgumentOf, OutcomeOf, TaskName } from './tasks.ts';

export interface AnalysisPool {
  /**
   * Runs a task. If the input crashes its worker, the result is still an outcome and the pool
   * carries on.
   */
  run<Name extends TaskName>(
    name: Name,
    source: Uint8Array,
    argument: ArgumentOf<Name>,
  ): Promise<OutcomeOf<Name>>;
  analyse(source: Uint8Array, context: AnalysisContext): Promise<AnalysisOutcome>;
  close(): Promise<void>;
}

type Workers = Piscina<Task, unknown>;

interface PoolOptions {
  threads?: number;
  /** The time limit for one message, from the moment that a worker starts on it. */
  timeLimitMs?: number;
  /** The limit on each worker's JavaScript heap. */
  memoryLimitMb?: number;
  /** Lets a benchmark run the built worker. */
  workerFile?: URL;
}

/** The sources run as .ts, and the release bundle has the worker beside it as .js. */
const workerUrl = new URL(`./analysis.worker${extname(import.meta.url)}`, import.meta.url);
const maxDefaultThreads = 4;
const idleTimeoutMs = 60_000;

function startWorkers(threads: number, memoryLimitMb: number): Workers {
  const workers: Workers = new Piscina({
    // Piscina replaces a dead worker only up to the minimum. With none, the queue would be stranded.
    minThreads: 1,
    maxThreads: threads,
    idleTimeout: idleTimeoutMs,
    stricterFIFO: true,
    resourceLimits: { maxOldGenerationSizeMb: memoryLimitMb },
  });
  // A worker that dies between two tasks harms no message.
  workers.on('error', () => {});
  return workers;
}

/** Analyses messages off the main thread. No worker starts before the first message. */
export function createAnalysisPool({
  threads = Math.min(availableParallelism(), maxDefaultThreads),
  timeLimitMs = 30_000,
  memoryLimitMb = 512,
  workerFile = workerUrl,
}: PoolOptions = {}): AnalysisPool {
  let workers: Workers | undefined;
  let isClosed = false;

  async function run<Name extends TaskName>(
    name: Name,
    source: Uint8Array,
    argument: ArgumentOf<Name>,
  ): Promise<OutcomeOf<Name>> {
    if (isClosed) throw new Error('The analysis pool is closed');
    workers ??= startWorkers(threads, memoryLimitMb);
    const deadline = watchDeadline(timeLimitMs);
    try {
      const task = { name, source, argument, startedAt: deadline.startedAt };
      // Named for each task, so that a worker file that cannot load fails the task and hangs nothing.
      const options = { filename: workerFile.href, signal: deadline.signal };
      return (await workers.run(task, options)) as OutcomeOf<Name>;
    } catch (error) {
      // A worker that cannot load, or a shutdown, is not the fault of the message.
      if (isClosed || !deadline.hasStarted()) throw error;
      return { problem: 'MESSAGE_TOO_COMPLEX' };
    } finally {
      deadline.cancel();
    }
  }

  /** Stops at once. Messages that are still waiting or running are rejected. */
  async function close(): Promise<void> {
    isClosed = true;
    if (!workers) return;
    // Otherwise Piscina would replace a worker that passed its deadline and is still terminating.
    workers.options.minThreads = 0;
    await workers.destroy();
  }

  return { run, analyse: (source, context) => run('analyse', source, context), close };
}
