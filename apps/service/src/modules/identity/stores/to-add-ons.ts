import { type AddOn, type AddOnName, addOnNames } from '@mailwarden/contracts';

export function toAddOns(subscribed: readonly AddOnName[]): AddOn[] {
  return addOnNames.map((name) => ({ name, subscribed: subscribed.includes(name) }));
}
