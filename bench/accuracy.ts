// Counts the threats caught and the false alarms, beside Rspamd with its Bayes filter trained on
// the same messages as our classifier. docs/accuracy.md says what the figures do not show.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type AnalysisContext, analyseMessage } from '@mailwarden/analysis';
import { isThreat } from '@mailwarden/domain';
import { readCorpus, startRedis, startRspamd } from '@mailwarden/testing';
import { readModernCases, workspace } from './accuracy/modern-case.ts';
import { mapConcurrently, rspamdFlags, teachRspamd } from './accuracy/rspamd-client.ts';

interface Labelled {
  isSpam: boolean;
  source: Buffer;
}

type Filter = (source: Buffer, context: AnalysisContext) => Promise<boolean>;

const noContext: AnalysisContext = { domains: [], people: [] };

function modern(batch: 'tuning' | 'fresh'): Labelled[] {
  return readModernCases(batch).map(({ label, source }) => ({
    isSpam: label !== 'legit' && label !== 'lowPriority',
    source,
  }));
}

function templates(): Labelled[] {
  const folder = join(process.env.MAILWARDEN_SAMPLES ?? '', 'templates');
  if (!process.env.MAILWARDEN_SAMPLES || !existsSync(folder)) return [];
  return readdirSync(folder)
    .filter((name) => name.endsWith('.eml'))
    .map((name) => ({ isSpam: false, source: readFileSync(join(folder, name)) }));
}

function share(flags: readonly boolean[]): string {
  const count = flags.filter(Boolean).length;
  return flags.length === 0
    ? ''
    : `${count}/${flags.length} (${((100 * count) / flags.length).toFixed(1)}%)`;
}

async function measure(
  filter: Filter,
  messages: Labelled[],
  context: AnalysisContext,
): Promise<object> {
  const flags = await mapConcurrently(messages, ({ source }) => filter(source, context));
  const among = (isSpam: boolean): boolean[] =>
    flags.filter((_, index) => messages[index]?.isSpam === isSpam);
  return { caught: share(among(true)), falseAlarms: share(among(false)) };
}

const mailwarden: Filter = async (source, context) => {
  const outcome = await analyseMessage(source, context);
  return 'analysis' in outcome && isThreat(outcome.analysis.verdict);
};

const sets: [string, Labelled[], AnalysisContext][] = [
  ['corpus, tuning half', readCorpus('tuning'), noContext],
  ['modern, tuned on', modern('tuning'), workspace],
  ['modern, fresh', modern('fresh'), workspace],
  ['templates', templates(), noContext],
];

const redis = await startRedis();
const rspamd =
  redis && (await startRspamd({ workers: 2, redisPort: redis.port, isComplete: true }));
try {
  const filters: Record<string, Filter> = { Mailwarden: mailwarden };
  if (rspamd) {
    await mapConcurrently(readCorpus('training'), ({ source, isSpam }) =>
      teachRspamd(rspamd.url, source, isSpam),
    );
    filters.Rspamd = (source) => rspamdFlags(rspamd.url, source);
  }
  const rows: object[] = [];
  for (const [set, messages, context] of sets.filter(([, { length }]) => length > 0)) {
    for (const [name, filter] of Object.entries(filters)) {
      rows.push({ set, filter: name, ...(await measure(filter, messages, context)) });
    }
  }
  console.table(rows);
} finally {
  await rspamd?.stop();
  await redis?.stop();
}
