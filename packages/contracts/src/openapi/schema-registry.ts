import { mapSubschemas, type Side, toJsonSchema } from './json-schema.ts';
import { namedSchemas } from './named-schemas.ts';
import type { JsonSchema } from './types.ts';

export interface SchemaRegistry {
  /** How the document reads the schema of a reply. A request's is always read as an input. */
  replySide: Side;
  /** A copy of the schema with a `$ref` in place of each named schema in it. */
  withReferences(schema: JsonSchema): JsonSchema;
  /** The named schemas that have been referenced so far. */
  components(): Record<string, JsonSchema>;
}

/** A description or a default belongs to the place where a schema is used. */
function split({ description, default: fallback, ...shape }: JsonSchema): [JsonSchema, JsonSchema] {
  const notes = {
    ...(description && { description }),
    ...(fallback !== undefined && { default: fallback }),
  };
  return [shape, notes];
}

/** A schema whose input form differs, because of its defaults, gets a second name ending in `Input`. */
function namesByShape(replySide: Side): Map<string, string> {
  const names = new Map<string, string>();
  for (const [side, suffix] of [
    [replySide, ''],
    ['input', 'Input'],
  ] as const) {
    for (const [name, schema] of Object.entries(namedSchemas)) {
      const key = JSON.stringify(split(toJsonSchema(schema, side))[0]);
      if (!names.has(key)) names.set(key, name + suffix);
    }
  }
  return names;
}

/**
 * Recognises named schemas by their shape. zod's own registry and zod-openapi go by object identity,
 * and so would inline a named schema wherever a contract declares an equal one, such as `z.enum(roles)`.
 */
export function createSchemaRegistry(replySide: Side): SchemaRegistry {
  const names = namesByShape(replySide);
  const used = new Map<string, JsonSchema>();

  function withReferences(schema: JsonSchema): JsonSchema {
    const [shape, notes] = split(schema);
    const name = names.get(JSON.stringify(shape));
    if (!name) return mapSubschemas(schema, withReferences);
    if (!used.has(name)) used.set(name, mapSubschemas(shape, withReferences));
    return { $ref: `#/components/schemas/${name}`, ...notes };
  }

  return {
    replySide,
    withReferences,
    components: () => Object.fromEntries([...used].sort(([a], [b]) => (a < b ? -1 : 1))),
  };
}
