import { ApiError, operations, type TrpcErrorShape } from '@mailwarden/contracts';
import { noteFailure } from '@mailwarden/server';
import type { Context } from '../context.ts';
import { toErrorShape } from './errors.ts';
import type { Run } from './procedure.ts';
import { runs } from './router.ts';

// tRPC's adapter builds a Request, a Response and several abort signals for each call, which on Node
// costs more than all the rest of the gateway. Well-formed queries, which are nearly all traffic, are
// answered here in the same format. Anything else is left to the adapter.

export const maxBatchSize = 25;

interface Call {
  path: string;
  run: Run;
  input: unknown;
}

export interface Queries {
  isBatch: boolean;
  calls: Call[];
}

type Answer = { result: { data: unknown } } | { error: TrpcErrorShape };

function parseObject(json: unknown): Record<string, unknown> | undefined {
  try {
    const value = typeof json === 'string' ? JSON.parse(json) : undefined;
    return value?.constructor === Object ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Undefined unless the request names only queries, with an input that can be read. */
export function readQueries(
  joinedPaths: string,
  { batch, input = '{}' }: Record<string, unknown>,
): Queries | undefined {
  const isBatch = batch === '1';
  const paths = isBatch ? joinedPaths.split(',') : [joinedPaths];
  const given = parseObject(input);
  if (!given || paths.length > maxBatchSize) return undefined;

  const calls: Call[] = [];
  for (const [index, path] of paths.entries()) {
    const run = runs.get(path);
    if (!run || operations.get(path)?.kind !== 'query') return undefined;
    calls.push({ path, run, input: isBatch ? given[index] : given });
  }
  return { isBatch, calls };
}

async function answer({ path, run, input }: Call, context: Context): Promise<Answer> {
  try {
    return { result: { data: await run(context, input) } };
  } catch (thrown) {
    const error = ApiError.from(thrown);
    noteFailure(context.reply, error);
    return { error: toErrorShape(error, context.request.id, path) };
  }
}

const statusOf = (one: Answer): number => ('error' in one ? one.error.data.httpStatus : 200);

export async function answerQueries(
  { isBatch, calls }: Queries,
  context: Context,
): Promise<unknown> {
  const answers = await Promise.all(calls.map((call) => answer(call, context)));
  const [status = 200, ...others] = answers.map(statusOf);
  context.reply.status(others.every((other) => other === status) ? status : 207);
  return isBatch ? answers : answers[0];
}
