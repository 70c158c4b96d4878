import type { indicatorsContract as contract, RouterFor } from '@mailwarden/contracts';

export const indicatorsRouter = {} satisfies RouterFor<typeof contract>;
