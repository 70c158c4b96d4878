import { z } from 'zod';
import { noInput, query } from '../operation.ts';

export const addOnNames = ['t2i', 'rbi'] as const;
export type AddOnName = (typeof addOnNames)[number];

const addOn = z.object({ name: z.enum(addOnNames), subscribed: z.boolean() });
export type AddOn = z.infer<typeof addOn>;

export const addOnsContract = {
  list: query({
    summary: 'List the add-ons of the session’s workspace',
    permission: 'session.use',
    path: '/add-ons',
    input: noInput,
    output: z.array(addOn),
  }),
};
