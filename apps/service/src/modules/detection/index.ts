export { verdictsRoutes } from './corrections/routes.ts';
export { createCorrections } from './corrections/service.ts';
export { listLessons } from './corrections/store.ts';
export { createEngines, type Engines } from './engines/engines.ts';
export { indicatorsRoutes } from './indicators/routes.ts';
export { createIndicators, type Indicators } from './indicators/service.ts';
export {
  deleteByValue,
  hasIndicators,
  insertIndicators,
  matchIndicators,
} from './indicators/store.ts';
export { toolboxRoutes } from './inspector/routes.ts';
export { createToolbox } from './inspector/service.ts';
export { hasHistory, hasHonestMailFrom, readAnalysisContext } from './sender-history-store.ts';
export type * from './tables.ts';
