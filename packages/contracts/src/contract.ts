import { addOnsContract } from './features/add-ons.ts';
import { emailsContract } from './features/emails.ts';
import { eventsContract } from './features/events.ts';
import { sessionContract } from './features/session.ts';
import { workspacesContract } from './features/workspaces.ts';
import type { Operation } from './operation.ts';

export type FeatureContract = Record<string, Operation>;

/** The gateway's whole API. */
export const contract = {
  session: sessionContract,
  addOns: addOnsContract,
  workspaces: workspacesContract,
  emails: emailsContract,
  events: eventsContract,
} satisfies Record<string, FeatureContract>;

/** Every operation, under its dotted name: `emails.list`. */
export const operations: ReadonlyMap<string, Operation> = new Map(
  Object.entries<FeatureContract>(contract).flatMap(([feature, members]) =>
    Object.entries(members).map(([name, operation]) => [`${feature}.${name}`, operation] as const),
  ),
);
