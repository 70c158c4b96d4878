import { mapParts, type Side, toJsonSchema } from './json-schema.ts';
import { namedSchemas } from './named-schemas.ts';
import type { JsonSchema } from './types.ts';

export interface SchemaLibrary {
  /** How the document reads the schema of a reply. A request's is always read as an input. */
  replySide: Side;
  /** The same schema, with a reference wherever it holds one that has a name. */
  share(schema: JsonSchema): JsonSchema;
  /** Those that have been referred to, by name. */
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

/** A schema that differs as an input, by its defaults, gets a second name. */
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

/** Schemas are recognised by their shape, since zod makes a new object of each `describe`. */
export function createSchemaLibrary(replySide: Side): SchemaLibrary {
  const names = namesByShape(replySide);
  const used = new Map<string, JsonSchema>();

  function share(schema: JsonSchema): JsonSchema {
    const [shape, notes] = split(schema);
    const name = names.get(JSON.stringify(shape));
    if (!name) return mapParts(schema, share);
    if (!used.has(name)) used.set(name, mapParts(shape, share));
    return { $ref: `#/components/schemas/${name}`, ...notes };
  }

  return {
    replySide,
    share,
    components: () => Object.fromEntries([...used].sort(([a], [b]) => (a < b ? -1 : 1))),
  };
}
