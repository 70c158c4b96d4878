import type { JsonSchema } from '@mailwarden/contracts/openapi';
import { tokenExample } from '../get-started/examples.ts';
import type { Site } from '../site.ts';
import { type Endpoint, parametersOf } from './document.ts';
import { resolve, type Schemas } from './outline.ts';

/**
 * The smallest value that fits a schema. A string that the user must supply is its name in
 * capitals.
 */
function exampleOf(outer: JsonSchema, name: string, schemas: Schemas): unknown {
  const schema = resolve(outer, schemas);
  const given = schema.const ?? schema.enum?.[0];
  if (given !== undefined) return given;
  const choice = (schema.anyOf ?? schema.oneOf)?.[0];
  if (choice) return exampleOf(choice, name, schemas);

  switch ([schema.type].flat()[0]) {
    case 'object':
      return Object.fromEntries(
        Object.entries(schema.properties ?? {})
          .filter(([key]) => schema.required?.includes(key))
          .map(([key, field]) => [key, exampleOf(field as JsonSchema, key, schemas)]),
      );
    case 'array':
      return [exampleOf(schema.items as JsonSchema, name, schemas)];
    case 'integer':
    case 'number':
      return schema.minimum ?? 1;
    case 'boolean':
      return false;
    default:
      return name.replace(/(?=[A-Z])/g, '_').toUpperCase();
  }
}

function addressOf(endpoint: Endpoint, site: Site, schemas: Schemas): string {
  const url = new URL(site.url);
  let { path } = endpoint;
  for (const { name, in: place, required, schema = {} } of parametersOf(endpoint)) {
    const value = name === 'workspaceId' ? site.workspaceId : `${exampleOf(schema, name, schemas)}`;
    if (place === 'path') path = path.replace(`{${name}}`, encodeURIComponent(value));
    else if (required) url.searchParams.set(name, value);
  }
  return url.origin + path + url.search;
}

function bodyOptions({ requestBody }: Endpoint, schemas: Schemas): string[] {
  if (!requestBody) return [];
  const schema = requestBody.content['application/json']?.schema;
  if (!schema) return ['-F file=@FILE'];
  const body = JSON.stringify(exampleOf(schema, '', schemas));
  return ["-H 'Content-Type: application/json'", `-d '${body}'`];
}

function sessionOptions({ tags, 'x-access': { roles, isPersonal } }: Endpoint): string[] {
  if (isPersonal || (roles === 'anyone' && tags[0] === 'session')) return ['-b cookies -c cookies'];
  return roles === 'anyone' ? [] : ['-H "Authorization: Bearer $TOKEN"'];
}

/** The shortest call of an operation. */
export function curlLine(endpoint: Endpoint, site: Site, schemas: Schemas): string {
  const { method, 'x-kind': kind } = endpoint;
  if (!kind) return tokenExample(site);
  const verb = method === 'GET' ? '' : `-X ${method} `;
  return [
    `curl ${kind === 'download' ? '-OJ ' : verb}'${addressOf(endpoint, site, schemas)}'`,
    ...sessionOptions(endpoint),
    ...bodyOptions(endpoint, schemas),
  ].join(' \\\n  ');
}
