import {
  ApiError,
  type InputOf,
  type Operation,
  type OutputOf,
  type ProcedureFor,
  readSearchTerms,
} from '@mailwarden/contracts';
import { initTRPC } from '@trpc/server';
import { authorize } from '../access.ts';
import type { Context } from '../context.ts';
import { toErrorShape } from './errors.ts';

const trpc = initTRPC.context<Context>().create({
  errorFormatter: ({ error, ctx, path }) => toErrorShape(error, ctx?.request.id ?? '', path),
});

export const createRouter = trpc.router;

export function parseInput<Op extends Operation>(operation: Op, raw: unknown): InputOf<Op> {
  const input = operation.input.safeParse(raw ?? {});
  if (!input.success) throw ApiError.invalidInput(input.error);
  if (operation.searchKeys) readSearchTerms(String(input.data.query), operation.searchKeys);
  return input.data as InputOf<Op>;
}

/** All that a procedure does. Every way in runs it, so that they cannot differ. */
export type Run = (context: Context, rawInput: unknown) => Promise<unknown>;

export const runsByProcedure = new WeakMap<object, Run>();

/** The procedure of an operation that is more than one call to the same path upstream. */
export function resolve<Op extends Operation>(
  operation: Op,
  resolver: (context: Context, input: InputOf<Op>) => Promise<OutputOf<Op>>,
): ProcedureFor<Op> {
  const run: Run = async (context, rawInput) => {
    await authorize(operation, context);
    return resolver(context, parseInput(operation, rawInput));
  };
  const builder = trpc.procedure.input((raw): unknown => raw);
  const handle = ({ ctx, input }: { ctx: Context; input: unknown }): Promise<unknown> =>
    run(ctx, input);
  const procedure: object =
    operation.kind === 'query' ? builder.query(handle) : builder.mutation(handle);
  runsByProcedure.set(procedure, run);
  // tRPC cannot infer through a generic schema. The signature above is the checked statement.
  return procedure as ProcedureFor<Op>;
}

/** Checks access, parses the input, calls the upstream and parses its reply. */
export function forward<Op extends Operation>(operation: Op): ProcedureFor<Op> {
  return resolve(operation, ({ upstream }, input) => upstream.call(operation, input));
}
