import fc from 'fast-check';
import type { z } from 'zod';

export type Schema = z.core.JSONSchema.JSONSchema;
type Values = fc.Arbitrary<unknown>;

/** Texts that have broken a database, an address, a header or a date before. */
const awkward = [
  ...['', ' ', '\0', 'a\r\nb', '.', '..', '%', '\\', '"', "'", '/', '__proto__'],
  ...['請求', 'ﬃ'.repeat(30), '😀', '-1', '9'.repeat(20), 'a'.repeat(3000), 'x:y', 'ip:1.2.3.4/99'],
];
const plausible = [
  'a.example',
  'a@a.example',
  'https://127.0.0.1:0',
  'Asia/Tokyo',
  '90d',
  '1',
  'a'.repeat(64),
];
const times = [
  ...['0000-01-01T00:00:00Z', '0001-01-01T00:00:00+23:59', '1969-12-31T23:59:59.9999999Z'],
  ...['2026-03-29T02:30:00+01:00', '9999-12-31T23:59:59-23:59', new Date().toISOString()],
];
const ofAnotherKind = [null, true, 1.5, -1, 'text', [], [[]], {}];

const oneOf = (values: unknown[]): Values => fc.constantFrom(...values);
const children = (list: unknown): Schema[] => [list ?? []].flat() as Schema[];

function texts({ format, maxLength = 200 }: Schema, ids: string[] | undefined): Values {
  if (format === 'date-time') return oneOf(times);
  const any = fc.oneof(
    oneOf(['a\0b', 'a\ud800']),
    oneOf(awkward),
    oneOf(plausible),
    oneOf(['é'.repeat(maxLength)]),
    fc.string({ unit: 'binary' }),
  );
  return ids ? fc.oneof({ arbitrary: oneOf(ids), weight: 3 }, any) : any;
}

function justOutside({ minimum, maximum, maxLength, maxItems }: Schema): Values {
  return oneOf([
    ...ofAnotherKind,
    ...(minimum === undefined ? [] : [minimum - 1]),
    ...(maximum === undefined ? [] : [maximum + 1]),
    ...(maxLength === undefined ? [] : ['a'.repeat(maxLength + 1)]),
    ...(maxItems === undefined ? [] : [Array(maxItems + 1).fill('a')]),
  ]);
}

function inside(schema: Schema, name: string, ids: string[]): Values {
  const within = (child: unknown, childName = name): Values =>
    valuesOf(child as Schema, ids, childName);
  const choices = children(schema.anyOf ?? schema.oneOf);
  if (choices.length > 0) return fc.oneof(...choices.map((choice) => within(choice)));
  if (schema.enum || 'const' in schema) return oneOf(schema.enum ?? [schema.const]);
  const { minimum = -1, maximum = 2 ** 53, properties = {}, required = [] } = schema;
  switch (schema.type) {
    case 'string':
      return texts(schema, /^(ids?|sha256)$|(Ids?|Hash)$/.test(name) ? ids : undefined);
    case 'integer':
    case 'number':
      return oneOf([minimum, maximum, Math.max(minimum, 0), Math.max(minimum, 1)]);
    case 'boolean':
      return fc.boolean();
    case 'array':
      return schema.prefixItems
        ? fc.tuple(...schema.prefixItems.map((item) => within(item)))
        : fc.array(within(schema.items), {
            minLength: Math.min(schema.minItems ?? 0, 3),
            maxLength: 3,
          });
    case 'object': {
      const fields = Object.entries(properties).map(([key, field]) => [key, within(field, key)]);
      if (fields.length > 0 || typeof schema.additionalProperties !== 'object') {
        return fc.record(Object.fromEntries(fields), { requiredKeys: required });
      }
      return fc.dictionary(
        within(schema.propertyNames).map(String),
        within(schema.additionalProperties),
        { maxKeys: 2 },
      );
    }
    default:
      return fc.constant(null);
  }
}

/** Mostly what the schema describes, at its edges, and now and then a part just outside it. */
export function valuesOf(schema: Schema, ids: string[], name = ''): Values {
  return fc.oneof({ arbitrary: inside(schema, name, ids), weight: 15 }, justOutside(schema));
}
