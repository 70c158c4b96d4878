import { type RefObject, useEffect, useRef } from 'react';
import { useLocation } from 'react-router';

/** Keeps an anchored element clear of the sticky top bar. */
export const anchorMargin = '60px';

/**
 * Scrolls to an element when the URL's fragment names it. The browser's own attempt comes before it
 * renders.
 */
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
