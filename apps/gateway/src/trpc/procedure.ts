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

/** The procedure of an operation that is more than one call to the same path upstream. */
export function resolve<Op extends Operation>(
  operation: Op,
  resolver: (context: Context, input: InputOf<Op>) => Promise<OutputOf<Op>>,
): ProcedureFor<Op> {
  const guarded = trpc.procedure
    .use(async ({ ctx, next }) => {
      await authorize(operation, ctx);
      return next();
    })
    .input((raw): unknown => parseInput(operation, raw));
  const run = ({ ctx, input }: { ctx: Context; input: unknown }): Promise<unknown> =>
    resolver(ctx, input as InputOf<Op>);
  const procedure: unknown =
    operation.kind === 'query' ? guarded.query(run) : guarded.mutation(run);
  // tRPC cannot infer through a generic schema. The signature above is the checked statement.
  return procedure as ProcedureFor<Op>;
}

/** Checks access, parses the input, calls the upstream and parses its reply. */
export function forward<Op extends Operation>(operation: Op): ProcedureFor<Op> {
  return resolve(operation, ({ upstream }, input) => upstream.call(operation, input));
}
