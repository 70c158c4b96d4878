import { reportsContract as contract, type RouterFor, reportExports } from '@mailwarden/contracts';
import { authorize } from '../../access.ts';
import { forward, resolve } from '../../trpc/procedure.ts';
import { limitClicks } from './limit-clicks.ts';

export const reportsRouter = {
  threats: resolve(contract.threats, (context, input) =>
    context.upstream.call(contract.threats, limitClicks(context, input)),
  ),
  lowPriority: forward(contract.lowPriority),
  autoRemediation: forward(contract.autoRemediation),
  addedValue: forward(contract.addedValue),
  listSchedules: forward(contract.listSchedules),
  createSchedule: resolve(contract.createSchedule, async (context, input) => {
    // Scheduling a report needs the same access as exporting it, or email would bypass its flag.
    await authorize(reportExports[input.report], context);
    return context.upstream.call(contract.createSchedule, input);
  }),
  updateSchedule: forward(contract.updateSchedule),
  deleteSchedule: forward(contract.deleteSchedule),
  sendNow: forward(contract.sendNow),
} satisfies RouterFor<typeof contract>;
