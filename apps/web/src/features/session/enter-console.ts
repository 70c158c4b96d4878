import type { SessionMarker } from '@mailwarden/contracts';
import { forgetWorkspace, marker } from '../../shared/session/hints.ts';

/** A new page load, so that nothing of an earlier session is left in memory. */
export function enterConsole(newMarker: SessionMarker, path: string | null): void {
  forgetWorkspace();
  marker.set(newMarker);
  location.replace(path ?? '/');
}
