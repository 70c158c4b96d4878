import { type ReactElement, useEffect, useRef } from 'react';
import { Outlet, useLocation } from 'react-router';
import { useCurrentTitle } from './current-page.ts';

/** A new path starts at the top, with the focus on its heading. A new query changes neither. */
function useArrival(): void {
  const { pathname, hash } = useLocation();
  const previous = useRef(pathname);
  useEffect(() => {
    if (previous.current === pathname) return;
    previous.current = pathname;
    // A page that is opened at an anchor scrolls there itself.
    if (!hash) window.scrollTo(0, 0);
    document.querySelector<HTMLElement>('h1[tabindex]')?.focus({ preventScroll: true });
  }, [pathname, hash]);
}

export function Root(): ReactElement {
  const title = useCurrentTitle();
  useEffect(() => {
    document.title = title ? `${title} · Mailwarden` : 'Mailwarden';
  }, [title]);
  useArrival();
  return <Outlet />;
}
