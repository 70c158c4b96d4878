import { openApiPaths } from '@mailwarden/contracts';
import type { OpenApiDocument, OperationObject, Parameter } from '@mailwarden/contracts/openapi';

export interface Endpoint extends OperationObject {
  /** In upper case. */
  method: string;
  path: string;
}

/** A failure is thrown as the gateway's error body, which `toFailure` reads. */
export async function fetchDocument({ signal }: { signal: AbortSignal }): Promise<OpenApiDocument> {
  const response = await fetch(openApiPaths.gateway, { signal });
  const body = await response.json();
  if (!response.ok) throw body;
  return body;
}

export function listEndpoints({ paths }: OpenApiDocument): Endpoint[] {
  return Object.entries(paths).flatMap(([path, item]) =>
    Object.entries(item).map(([method, rest]) => ({ ...rest, method: method.toUpperCase(), path })),
  );
}

export function parametersOf({ parameters = [] }: Endpoint): Parameter[] {
  return parameters.filter((parameter) => 'name' in parameter);
}
