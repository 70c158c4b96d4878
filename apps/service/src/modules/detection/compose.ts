import type { Route } from '../../platform/http/route.ts';
import type { Parts } from '../../platform/parts.ts';
import type { Sources } from '../mailboxes/index.ts';
import { verdictsRoutes } from './corrections/routes.ts';
import { createCorrections } from './corrections/service.ts';
import { indicatorsRoutes } from './indicators/routes.ts';
import type { Indicators } from './indicators/service.ts';
import { createIndicators } from './indicators/service.ts';
import { toolboxRoutes } from './inspector/routes.ts';
import { createToolbox } from './inspector/service.ts';
import type { OnKnowledgeChange } from './knowledge-change-store.ts';

interface Dependencies {
  sources: Sources;
  onKnowledgeChange: OnKnowledgeChange;
}

/** Indicators, corrections and the file inspector. */
export function composeDetection(
  parts: Parts,
  deps: Dependencies,
): { routes: Route[]; indicators: Indicators } {
  const indicators = createIndicators({ ...parts, ...deps });
  const maxFileBytes = parts.settings.MAX_FILE_MB * 1024 ** 2;
  return {
    indicators,
    routes: [
      ...verdictsRoutes(createCorrections({ ...parts, ...deps })),
      ...indicatorsRoutes(indicators),
      ...toolboxRoutes(createToolbox({ ...parts, ...deps, maxFileBytes }), maxFileBytes),
    ],
  };
}
