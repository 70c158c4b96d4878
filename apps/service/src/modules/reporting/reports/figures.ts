import type { Figure } from '@mailwarden/contracts';
import { linkTo, previousOf, type Scope, type Terms } from './scope.ts';
import { countMail, readMedianDelay } from './store.ts';

async function nowAndBefore(
  scope: Scope,
  measure: (scope: Scope) => Promise<number | null>,
): Promise<Pick<Figure, 'value' | 'previous'>> {
  const before = previousOf(scope);
  const [value, previous] = await Promise.all([measure(scope), before && measure(before)]);
  return { value, previous };
}

export async function countFigure(
  scope: Scope,
  name: Figure['name'],
  terms: Terms,
): Promise<Figure> {
  const values = await nowAndBefore(scope, (each) => countMail(each, terms));
  return { name, unit: 'count', search: linkTo(terms), ...values };
}

export async function delayFigure(scope: Scope, terms: Terms): Promise<Figure> {
  const values = await nowAndBefore(scope, (each) => readMedianDelay(each, terms));
  return { name: 'medianDelay', unit: 'seconds', search: null, ...values };
}

/** `part` as a share of the sum of `whole`. */
export function shareFigure(name: Figure['name'], part: Figure, whole: Figure[]): Figure {
  const shareOf = (field: 'value' | 'previous'): number | null => {
    const total = whole.reduce((sum, figure) => sum + (figure[field] ?? 0), 0);
    return total > 0 ? (part[field] ?? 0) / total : null;
  };
  return {
    name,
    unit: 'share',
    search: null,
    value: shareOf('value'),
    previous: shareOf('previous'),
  };
}
