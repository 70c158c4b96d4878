import { areFlagsOn } from '../../access.ts';
import type { Context } from '../../context.ts';

/** Turns `withClicks` off when the time-of-click flag is off. Inputs without that field are unchanged. */
export function limitClicks<Input>(context: Context, input: Input): Input {
  const asksForClicks = input instanceof Object && 'withClicks' in input;
  if (!asksForClicks || areFlagsOn('timeOfClick.read', context)) return input;
  return { ...input, withClicks: false };
}
