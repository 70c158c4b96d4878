import type { generalSettingsContract as contract, RouterFor } from '@mailwarden/contracts';

export const generalSettingsRouter = {} satisfies RouterFor<typeof contract>;
