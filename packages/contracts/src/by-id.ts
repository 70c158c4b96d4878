import { z } from 'zod';

export const byId = z.object({ id: z.string().regex(/^[\w-]{1,100}$/) });
