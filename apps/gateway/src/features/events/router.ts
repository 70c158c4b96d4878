import { eventsContract as contract, type RouterFor } from '@mailwarden/contracts';
import { forwardLog } from '../../trpc/forward-log.ts';

export const eventsRouter = forwardLog(contract) satisfies RouterFor<typeof contract>;
