import { type RefObject, useEffect, useRef } from 'react';
import { useLocation } from 'react-router';

/** Clear of the top bar, which stays in view. */
export const anchorMargin = '60px';

/** Brings an element into view when a link leads to it. The browser looked before it was there. */
export function useAnchor<Target extends HTMLElement>(
  anchor: string,
  onArrive?: () => void,
): RefObject<Target | null> {
  const target = useRef<Target>(null);
  const { hash, key, state } = useLocation();
  const isAsked = hash === `#${anchor}` && !state?.isInView;
  // biome-ignore lint/correctness/useExhaustiveDependencies: the same link may be followed again
  useEffect(() => {
    if (!isAsked) return undefined;
    onArrive?.();
    // A frame later, to come after the focus that every new page gives its heading.
    const frame = requestAnimationFrame(() => {
      target.current?.scrollIntoView();
      target.current?.focus({ preventScroll: true });
    });
    return () => cancelAnimationFrame(frame);
  }, [isAsked, key]);
  return target;
}
