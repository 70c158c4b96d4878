import type { JsonSchema } from '@mailwarden/contracts/openapi';

export type Schemas = Record<string, JsonSchema>;

export interface Field {
  name: string;
  schema: JsonSchema;
  isRequired?: boolean;
}

/** One level of a schema, as the reference shows it. */
export interface Outline {
  /** As TypeScript would write it: `Email[] | null`. */
  type: string;
  description?: string;
  /** The schema's default and bounds, labelled with their JSON Schema keywords. */
  limits: string[];
  values: string[];
  /**
   * The fields of the object, or of a list's items. A union of objects has one field for each
   * variant.
   */
  fields: Field[];
}

const limitKeywords = [
  'default',
  'format',
  'minimum',
  'exclusiveMinimum',
  'maximum',
  'minLength',
  'maxLength',
  'minItems',
  'maxItems',
] as const;

const asSchema = (part: unknown): JsonSchema => (typeof part === 'object' ? { ...part } : {});
const nameOf = ({ $ref }: JsonSchema): string | undefined => $ref?.split('/').at(-1);
const choicesOf = ({ anyOf, oneOf }: JsonSchema): JsonSchema[] | undefined => anyOf ?? oneOf;

export function resolve(schema: JsonSchema, schemas: Schemas): JsonSchema {
  const { $ref: _, ...notes } = schema;
  return { ...schemas[nameOf(schema) ?? ''], ...notes };
}

function typeOf(schema: JsonSchema): string {
  const choices = choicesOf(schema);
  if (choices) return [...new Set(choices.map(typeOf))].join(' | ');
  if (schema.const !== undefined) return JSON.stringify(schema.const);
  if (schema.prefixItems) return `[${schema.prefixItems.map(asSchema).map(typeOf).join(', ')}]`;
  if (schema.type === 'array') {
    const item = typeOf(asSchema(schema.items));
    return item.includes(' | ') ? `(${item})[]` : `${item}[]`;
  }
  if (schema.propertyNames)
    return `Record<string, ${typeOf(asSchema(schema.additionalProperties))}>`;
  return nameOf(schema) ?? [schema.type ?? 'unknown'].flat().join(' | ');
}

/** The underlying schemas, after unwrapping references, nullable types and arrays. */
function coresOf(outer: JsonSchema, schemas: Schemas): JsonSchema[] {
  const schema = resolve(outer, schemas);
  const inner = choicesOf(schema) ?? (schema.items ? [asSchema(schema.items)] : undefined);
  if (inner) return inner.flatMap((part) => coresOf(part, schemas));
  return schema.type === 'null' ? [] : [schema];
}

function fieldsOf(schema: JsonSchema): Field[] {
  const { properties = {}, required = [], propertyNames, additionalProperties } = schema;
  if (propertyNames) {
    const name = `[${asSchema(propertyNames).enum?.join(' | ') ?? 'string'}]`;
    return [{ name, schema: asSchema(additionalProperties) }];
  }
  return Object.entries(properties).map(([name, field]) => ({
    name,
    schema: asSchema(field),
    isRequired: required.includes(name),
  }));
}

/** A union's variant, named after its discriminator, or else after its fields. */
function toVariant(schema: JsonSchema): Field {
  const fields = fieldsOf(schema);
  const tag = fields.find((field) => field.schema.const !== undefined);
  const label = tag
    ? `${tag.name}: ${typeOf(tag.schema)}`
    : fields.map(({ name }) => name).join(', ');
  return { name: `{ ${label} }`, schema };
}

export function outline(schema: JsonSchema, schemas: Schemas): Outline {
  const own = resolve(schema, schemas);
  const cores = coresOf(schema, schemas);
  const objects = cores.filter(({ type }) => type === 'object');
  const facts = { ...(cores.length === 1 && cores[0]), ...own };
  return {
    type: typeOf(schema),
    description: facts.description,
    limits: limitKeywords
      .filter((keyword) => facts[keyword] !== undefined)
      .map((keyword) => `${keyword}: ${JSON.stringify(facts[keyword])}`),
    values: cores.flatMap((core) => core.enum ?? []).map(String),
    fields: objects.length > 1 ? objects.map(toVariant) : objects.flatMap(fieldsOf),
  };
}
