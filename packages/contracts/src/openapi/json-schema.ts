import { z } from 'zod';
import type { JsonSchema } from './types.ts';

/** Which side of a schema to describe. A field with a default is optional as input, and required as output. */
export type Side = 'input' | 'output';

/** Drops keywords that zod adds and that only clutter the document. */
function tidy(schema: JsonSchema): void {
  if (schema.format) delete schema.pattern;
  if (schema.minimum === Number.MIN_SAFE_INTEGER) delete schema.minimum;
  if (schema.maximum === Number.MAX_SAFE_INTEGER) delete schema.maximum;
  // A later release may add a field, and a client that was generated today must accept it.
  if (schema.additionalProperties === false) delete schema.additionalProperties;
}

export function toJsonSchema(schema: z.ZodType, io: Side): JsonSchema {
  const { $schema: _, ...json } = z.toJSONSchema(schema, {
    io,
    override: ({ jsonSchema }) => tidy(jsonSchema),
  });
  return json;
}

/** A copy of the schema with `replace` applied to each direct subschema. */
export function mapSubschemas(
  schema: JsonSchema,
  replace: (part: JsonSchema) => JsonSchema,
): JsonSchema {
  const visit = (part: unknown): unknown => {
    if (Array.isArray(part)) return part.map(visit);
    return typeof part === 'object' ? replace(part as JsonSchema) : part;
  };
  const entries = Object.entries(schema).map(([keyword, value]) => {
    if (keyword === 'properties') {
      const fields = Object.entries(schema.properties ?? {});
      return [keyword, Object.fromEntries(fields.map(([name, field]) => [name, visit(field)]))];
    }
    return [keyword, nestingKeywords.has(keyword) ? visit(value) : value];
  });
  return Object.fromEntries(entries);
}

const nestingKeywords = new Set([
  'items',
  'prefixItems',
  'anyOf',
  'oneOf',
  'allOf',
  'additionalProperties',
  'propertyNames',
]);
