import type { Procedures } from '@mailwarden/contracts';
import { addOnsRouter } from '../features/add-ons/router.ts';
import { emailsRouter } from '../features/emails/router.ts';
import { eventsRouter } from '../features/events/router.ts';
import { sessionRouter } from '../features/session/router.ts';
import { workspacesRouter } from '../features/workspaces/router.ts';
import { createRouter } from './procedure.ts';

export const router = createRouter({
  session: sessionRouter,
  addOns: addOnsRouter,
  workspaces: workspacesRouter,
  emails: emailsRouter,
  events: eventsRouter,
} satisfies Procedures);
