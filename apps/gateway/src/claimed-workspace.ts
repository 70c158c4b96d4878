import { workspaceHeader, workspaceParameter } from '@mailwarden/contracts';
import type { FastifyRequest } from 'fastify';

/** The workspace that the caller believes it is in, if it says so. */
export function claimedWorkspace({ headers, query }: FastifyRequest): string | undefined {
  const inAddress = (query as Record<string, unknown> | undefined)?.[workspaceParameter];
  return (headers[workspaceHeader] ?? inAddress)?.toString();
}
