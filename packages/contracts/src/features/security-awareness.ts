import { z } from 'zod';
import { exportOptions, timestamp } from '../log.ts';
import { download, query } from '../operation.ts';
import { logSearch, reportInput } from './reports/report.ts';

const tally = z.object({ count: z.int(), search: logSearch });
const trainee = z.object({
  address: z.string(),
  clicks: tally.nullable().describe('On doubtful or malicious links.'),
  attacks: tally.describe('Threats other than spam.'),
});
export type Trainee = z.output<typeof trainee>;

export const securityAwarenessContract = {
  list: query({
    summary: 'List the 50 people who clicked most, then who were targeted most',
    permission: 'securityAwareness.read',
    path: '/security-awareness/people',
    input: reportInput,
    output: z.object({
      since: timestamp,
      until: timestamp,
      total: z.int(),
      items: z.array(trainee),
    }),
  }),
  export: download({
    summary: 'Export everyone who clicked or was targeted, as CSV or JSON Lines',
    permission: 'securityAwareness.export',
    path: '/security-awareness/people/export',
    input: reportInput.extend(exportOptions.shape),
  }),
};
