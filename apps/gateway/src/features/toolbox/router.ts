import type { toolboxContract as contract, RouterFor } from '@mailwarden/contracts';

export const toolboxRouter = {} satisfies RouterFor<typeof contract>;
