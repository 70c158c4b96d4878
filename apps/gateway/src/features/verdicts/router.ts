import type { verdictsContract as contract, RouterFor } from '@mailwarden/contracts';

export const verdictsRouter = {} satisfies RouterFor<typeof contract>;
