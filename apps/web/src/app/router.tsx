import {
  createBrowserRouter,
  type DataRouter,
  type LoaderFunction,
  type RouteObject,
} from 'react-router';
import {
  type PageName,
  pageNames,
  pages,
  type SectionName,
  sections,
} from '../shared/navigation/pages.ts';
import { watchSession } from '../shared/session/leave.ts';
import { currentSession } from '../shared/session/session.ts';
import { LoadingPage } from './pages/loading-page.tsx';
import { RouteErrorPage } from './pages/route-error-page.tsx';
import {
  guardPage,
  leaveIfSignedIn,
  redirectHome,
  redirectNotFound,
  redirectSection,
  requireAccess,
} from './routing/guards.ts';
import { componentOf } from './routing/page-components.ts';
import { Root } from './routing/root.tsx';
import { BareLayout } from './shell/bare-layout.tsx';
import { ConsoleLayout } from './shell/console-layout.tsx';

/** A route's id is its name. */
function pageRoute(name: PageName, loader?: LoaderFunction): RouteObject {
  return { id: name, path: pages[name].path, loader, lazy: { Component: componentOf(name) } };
}

function sectionRoute(section: SectionName): RouteObject {
  return { id: section, path: sections[section], loader: redirectSection(section), element: null };
}

const publicRoutes: RouteObject[] = [
  { index: true, loader: redirectHome, element: null },
  pageRoute('login', leaveIfSignedIn),
  pageRoute('authorizing', leaveIfSignedIn),
  pageRoute('lexicon', currentSession),
  pageRoute('notFound', currentSession),
  { path: '*', loader: redirectNotFound, element: null },
];

const guardedRoutes: RouteObject[] = [
  ...(Object.keys(sections) as SectionName[]).map(sectionRoute),
  ...pageNames
    .filter((name) => pages[name].permission !== 'public')
    .map((name) => pageRoute(name, guardPage(name))),
];

export function createRouter(): DataRouter {
  watchSession();
  return createBrowserRouter([
    {
      Component: Root,
      HydrateFallback: LoadingPage,
      ErrorBoundary: RouteErrorPage,
      children: [
        { Component: BareLayout, children: publicRoutes },
        {
          Component: ConsoleLayout,
          loader: requireAccess,
          // The error boundary is inside the shell, so that the shell stays when a page fails.
          children: [{ ErrorBoundary: RouteErrorPage, children: guardedRoutes }],
        },
      ],
    },
  ]);
}
