import { expect, it, onTestFinished } from 'vitest';
import { analyseMessage } from '../analyse-message.ts';
import { standInFor } from '../parsing/mail-files/stand-in.ts';
import { noContext } from '../testing/mail-fixtures.ts';
import { type AnalysisPool, createAnalysisPool } from './analysis-pool.ts';
import { examineInPool } from './examine-in-pool.ts';

const small = Buffer.from('From: a@example.com\nSubject: Hello\n\nhttps://example.com/\n');

/** Far more work and memory than the caps below allow, on any machine. */
function heavy(): Buffer {
  const links = Array.from({ length: 1_500_000 }, (_, index) => `http://h${index}.test/`);
  return Buffer.from(`From: a@example.com\n\n${links.join('\n')}`);
}

function openPool(options: Parameters<typeof createAnalysisPool>[0]): AnalysisPool {
  const pool = createAnalysisPool(options);
  onTestFinished(() => pool.close());
  return pool;
}

it('answers as the analysis does on this thread', async () => {
  const pool = openPool({ threads: 1 });
  const sources = [small, Buffer.from('junk'), small];
  expect(await Promise.all(sources.map((source) => pool.analyse(source, noContext)))).toEqual(
    await Promise.all(sources.map((source) => analyseMessage(source, noContext))),
  );
  const tooLarge = await examineInPool(pool, standInFor(small, 60_000_000), noContext);
  expect(tooLarge.message.size).toBe(60_000_000);
  expect([tooLarge.message.subject, tooLarge.findings[0].code]).toEqual([
    'Hello',
    'messageTooLarge',
  ]);
});

it.each([
  ['time', { timeLimitMs: 3000, memoryLimitMb: 4096 }],
  ['memory', { memoryLimitMb: 64 }],
])(
  'gives up on a message past the %s cap, and serves the one queued behind it',
  async (_cap, caps) => {
    const pool = openPool({ threads: 1, ...caps });
    const outcomes = await Promise.all([
      pool.analyse(heavy(), noContext),
      pool.analyse(small, noContext),
    ]);
    expect(outcomes).toMatchObject([
      { problem: 'MESSAGE_TOO_COMPLEX' },
      { analysis: { verdict: 'legit' } },
    ]);
  },
);

it('does not blame a message for a shutdown', async () => {
  const pool = createAnalysisPool({ threads: 1 });
  const interrupted = expect(pool.analyse(small, noContext)).rejects.toThrow();
  await pool.close();
  await interrupted;
  await expect(pool.analyse(small, noContext)).rejects.toThrow('closed');
});

it('starts no worker once it is closed, although one is still ending', async () => {
  const threads = [];
  const note = (thread) => threads.push(thread);
  process.on('worker', note);
  onTestFinished(() => process.off('worker', note));
  const workerFile = new URL('../testing/slow-to-end.worker.js', import.meta.url);
  const pool = createAnalysisPool({ threads: 1, timeLimitMs: 100, workerFile });
  expect(await pool.analyse(small, noContext)).toEqual({ problem: 'MESSAGE_TOO_COMPLEX' });

  await pool.close();
  await expect.poll(() => threads.map(({ threadId }) => threadId)).toEqual([-1, -1]);
});
