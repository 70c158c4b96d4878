import { Link, type LinkProps } from '@chakra-ui/react';
import type { LogSearch } from '@mailwarden/contracts';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { pages } from '../navigation/pages.ts';

export interface Span {
  since: string;
  until: string;
}

const logPages = {
  emails: pages.logsEmails,
  remediations: pages.logsRemediations,
  reportedEmails: pages.logsReportedEmails,
  timeOfClick: pages.logsTimeOfClick,
};

/** The path of a log search. Without a span, it covers the whole log. */
export function searchPath({ log, query }: NonNullable<LogSearch>, span?: Span): string {
  const window: Record<string, string> = span
    ? { since: span.since, until: span.until }
    : { period: '90d' };
  return `${logPages[log].path}?${new URLSearchParams({ ...(query && { q: query }), ...window })}`;
}

interface SearchLinkProps extends LinkProps {
  search: LogSearch;
  span: Span;
}

/** A number, which leads to the rows that it counts if a search can find them. */
export function SearchLink({ search, span, children, ...rest }: SearchLinkProps): ReactNode {
  if (!search) return children;
  return (
    <Link asChild color="inherit" {...rest}>
      <RouterLink to={searchPath(search, span)}>{children}</RouterLink>
    </Link>
  );
}

/** Lets a link take the clicks of its whole card or row. */
export const coversParent = {
  _after: { content: '""', position: 'absolute', inset: '0' },
} as const;
