import { z } from 'zod';
import { timeZoneName } from '../log.ts';
import { mutation, noInput, query } from '../operation.ts';

const preferences = z.object({
  timeZone: timeZoneName
    .nullable()
    .describe('For display, filters and exports. Null follows the browser.'),
});
export type Preferences = z.infer<typeof preferences>;

export const preferencesContract = {
  get: query({
    summary: 'Read one’s own preferences',
    permission: 'session.use',
    isPersonal: true,
    path: '/preferences',
    input: noInput,
    output: preferences,
  }),
  update: mutation({
    summary: 'Change one’s own preferences',
    permission: 'session.use',
    isPersonal: true,
    method: 'PUT',
    path: '/preferences',
    input: preferences,
    output: preferences,
  }),
};
