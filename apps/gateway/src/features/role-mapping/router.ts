import type { roleMappingContract as contract, RouterFor } from '@mailwarden/contracts';

export const roleMappingRouter = {} satisfies RouterFor<typeof contract>;
