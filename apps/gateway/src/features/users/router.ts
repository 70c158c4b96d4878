import type { usersContract as contract, RouterFor } from '@mailwarden/contracts';

export const usersRouter = {} satisfies RouterFor<typeof contract>;
