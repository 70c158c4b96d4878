import { z } from 'zod';
import { addOnSchema } from '../add-ons.ts';
import { noInput, query } from '../operation.ts';

export const addOnsContract = {
  list: query({
    summary: 'List the add-ons of the session’s workspace',
    permission: 'session.use',
    path: '/add-ons',
    input: noInput,
    output: z.array(addOnSchema),
  }),
};
