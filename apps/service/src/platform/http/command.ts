import type { InputOf, Operation } from '@mailwarden/contracts';
import type { Actor } from '../actor.ts';
import type { Route } from './route.ts';

/** The route of an operation that changes something and returns only `{}`. */
export function command<Op extends Operation>(
  operation: Op,
  run: (actor: Actor, input: InputOf<Op>) => Promise<void>,
): Route {
  return {
    operation,
    async handle({ actor, input }) {
      await run(actor, input as InputOf<Op>);
      return {};
    },
  };
}
