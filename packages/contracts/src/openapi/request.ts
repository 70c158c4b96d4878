import { isUpload, type Operation, type Upload } from '../operation.ts';
import { toJsonSchema } from './json-schema.ts';
import type { SchemaRegistry } from './schema-registry.ts';
import type { JsonSchema, OperationObject, Parameter } from './types.ts';

type Request = Pick<OperationObject, 'requestBody'> & { parameters: Parameter[] };

/** Parameters of these types use OpenAPI's default form style, which more tools support than JSON content. */
const plainTypes: unknown[] = ['string', 'integer', 'number', 'boolean'];

function toParameter(
  place: Pick<Parameter, 'name' | 'in' | 'required'>,
  { description, ...field }: JsonSchema,
  { withReferences }: SchemaRegistry,
): Parameter {
  const schema = withReferences(field);
  const isPlain = place.in === 'path' || plainTypes.includes(field.type);
  return {
    ...place,
    ...(description && { description }),
    ...(isPlain ? { schema } : { content: { 'application/json': { schema } } }),
  };
}

function uploadBody({ maxBytes }: Upload): Request['requestBody'] {
  const file = {
    type: 'string',
    format: 'binary',
    description: `The request may be ${maxBytes.toLocaleString('en')} bytes at most.`,
  } as const;
  const schema: JsonSchema = { type: 'object', properties: { file }, required: ['file'] };
  return { required: true, content: { 'multipart/form-data': { schema } } };
}

/** Where each field of the input travels, as `createInputReader` reads it. */
export function describeRequest(operation: Operation, registry: SchemaRegistry): Request {
  if (isUpload(operation)) return { parameters: [], requestBody: uploadBody(operation) };

  const { properties = {}, required = [] } = toJsonSchema(operation.input, 'input');
  const isInPath = (name: string): boolean => operation.path.includes(`{${name}}`);
  const isInBody = (name: string): boolean => operation.method !== 'GET' && !isInPath(name);
  const fields = Object.entries(properties as Record<string, JsonSchema>);

  const parameters = fields
    .filter(([name]) => !isInBody(name))
    .map(([name, field]) => {
      const need = isInPath(name) || required.includes(name) ? ({ required: true } as const) : {};
      return toParameter({ name, in: isInPath(name) ? 'path' : 'query', ...need }, field, registry);
    });
  const bodyFields = fields.filter(([name]) => isInBody(name));
  if (bodyFields.length === 0) return { parameters };

  const needed = required.filter(isInBody);
  const schema = registry.withReferences({
    type: 'object',
    properties: Object.fromEntries(bodyFields),
    ...(needed.length > 0 && { required: needed }),
  });
  const content = { 'application/json': { schema } };
  return { parameters, requestBody: { required: needed.length > 0, content } };
}
