import { createToolbox, toolboxRoutes } from '../modules/detection/index.ts';
import type { Sources } from '../modules/mailboxes/index.ts';
import type { Route } from '../platform/http/route.ts';
import type { Parts } from '../platform/parts.ts';

/** The file inspector and the link decoder. */
export function composeToolbox(
  { db, jobs, pool, settings, publicUrl }: Parts,
  sources: Sources,
): Route[] {
  const maxFileBytes = settings.MAX_FILE_MB * 1024 ** 2;
  return toolboxRoutes(
    createToolbox({ db, jobs, pool, sources, maxFileBytes, publicUrl }),
    maxFileBytes,
  );
}
