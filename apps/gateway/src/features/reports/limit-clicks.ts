import type { ReportInput } from '@mailwarden/contracts';
import { areFlagsOn } from '../../access.ts';
import type { Context } from '../../context.ts';

/** No click is counted where the time-of-click log is switched off. */
export function limitClicks(context: Context, input: ReportInput): ReportInput {
  return { ...input, withClicks: input.withClicks && areFlagsOn('timeOfClick.read', context) };
}
