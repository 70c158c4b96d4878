import type { emailProtectionContract as contract, RouterFor } from '@mailwarden/contracts';

export const emailProtectionRouter = {} satisfies RouterFor<typeof contract>;
