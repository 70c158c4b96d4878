import { areFlagsOn } from '../../access.ts';
import type { Context } from '../../context.ts';

/** No click is counted where the time-of-click log is switched off. Any other input is left as it is. */
export function limitClicks<Input>(context: Context, input: Input): Input {
  const asksForClicks = input instanceof Object && 'withClicks' in input;
  if (!asksForClicks || areFlagsOn('timeOfClick.read', context)) return input;
  return { ...input, withClicks: false };
}
