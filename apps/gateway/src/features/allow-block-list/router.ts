import type { allowBlockListContract as contract, RouterFor } from '@mailwarden/contracts';

export const allowBlockListRouter = {} satisfies RouterFor<typeof contract>;
