import { join } from 'node:path';
import { createSources } from '../features/emails/content/sources.ts';
import { toolboxRoutes } from '../features/toolbox/routes.ts';
import { createToolbox } from '../features/toolbox/service.ts';
import { createMaildirConnector } from '../mailbox/maildir/maildir.ts';
import type { Route } from '../platform/http/route.ts';
import type { Parts } from './parts.ts';

/** The file inspector and the link decoder. */
export function composeToolbox({ db, jobs, pool, settings, dataFolder }: Parts): Route[] {
  const connector = createMaildirConnector(settings.MAILDIR_ROOT ?? join(dataFolder, 'maildir'));
  const sources = createSources({ db, connector });
  const maxFileBytes = settings.MAX_FILE_MB * 1024 ** 2;
  return toolboxRoutes(createToolbox({ db, jobs, pool, sources, maxFileBytes }), maxFileBytes);
}
