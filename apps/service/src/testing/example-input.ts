import type { Operation } from '@mailwarden/contracts';
import { z } from 'zod';

type Schema = z.core.JSONSchema.JSONSchema;

/** The fields that name a record: `id`, `emailId`, `resellerIds`, `sha256`, `contentHash`. */
const idName = /^(ids?|sha256|hash)$|(Ids?|ID|Hash)$/;
const textsWith = (word: string): string[] => [
  `${word}.example`,
  `${word}@${word}.example`,
  word,
  'https://127.0.0.1:0',
  '0',
];

interface Fillings {
  /** Without one, the optional fields that name a record are left out. */
  id?: string;
  sha256?: string;
  /** Goes into the other texts, where they allow it. */
  word?: string;
}

export interface Example {
  /** Parsed, so with its defaults. Undefined if the operation refuses it. */
  input: Record<string, unknown> | undefined;
  takesId: boolean;
}

const schemas = new Map<Operation, Schema>();

function schemaOf(operation: Operation): Schema {
  const schema = schemas.get(operation) ?? z.toJSONSchema(operation.input, { io: 'input' });
  schemas.set(operation, schema);
  return schema;
}

/**
 * An input made from the operation's own schema, with `id` in every field that names a record.
 * A file is named by its hash, beside the id of its message, so such a field takes `sha256`.
 */
export function exampleInput(
  operation: Operation,
  { id, sha256 = id, word = 'probe' }: Fillings,
  overrides = {},
): Example {
  let takesId = false;

  function text(
    { pattern, allOf = [{ pattern }], minLength = 0, format, description = '' }: Schema,
    name: string,
  ): string {
    takesId ||= idName.test(name);
    if (idName.test(name)) return (/sha-?256/i.test(name + description) ? sha256 : id) ?? '';
    if (format === 'date-time') return new Date(Date.now() + 86_400_000).toISOString();
    const fits = (one: string): boolean =>
      one.length >= minLength &&
      (format !== 'uri' || URL.canParse(one)) &&
      allOf.every((rule) => new RegExp(rule.pattern ?? '', 'u').test(one));
    return textsWith(word).find(fits) ?? '';
  }

  function fields({ properties = {}, required = [] }: Schema): Record<string, unknown> {
    const wanted = Object.keys(properties).filter(
      (name) => required.includes(name) || (id && idName.test(name)),
    );
    return Object.fromEntries(
      wanted.map((name) => [name, value(properties[name] as Schema, name)]),
    );
  }

  function value(schema: Schema, name: string): unknown {
    const choices = schema.anyOf ?? schema.oneOf ?? [];
    if (choices.some(({ type }) => type === 'null') && !idName.test(name)) return null;
    const [choice] = choices;
    if (choice) return value(choice, name);
    if (schema.enum || 'const' in schema) return schema.enum?.[0] ?? schema.const;
    const makers: Record<string, () => unknown> = {
      object: () => fields(schema),
      array: () => [value(schema.items as Schema, name)],
      string: () => text(schema, name),
      boolean: () => false,
    };
    return (makers[String(schema.type)] ?? (() => Math.max(schema.minimum ?? 0, 0)))();
  }

  const made = fields(schemaOf(operation));
  return { input: operation.input.safeParse({ ...made, ...overrides }).data, takesId };
}
