import { chakra } from '@chakra-ui/react';
import { type ErrorCode, errorCatalogue } from '@mailwarden/contracts';
import type { JsonSchema, OpenApiDocument } from '@mailwarden/contracts/openapi';
import type { Texts } from '@mailwarden/locales';
import type { TFunction } from 'i18next';
import type { ReactElement } from 'react';
import { describeFailure } from '../../../shared/api/failure.ts';
import { Disclosure } from '../disclosure.tsx';
import { type Endpoint, listEndpoints, parametersOf } from './document.ts';
import { EndpointRow } from './endpoint-row.tsx';
import { ErrorRow } from './error-row.tsx';
import { SchemaView, schemaAnchor } from './field-list.tsx';

export interface Entry {
  /** What a search looks in. */
  texts: string[];
  row: ReactElement;
}

export interface Section {
  anchor: string;
  title: string;
  entries: Entry[];
}

type Tag = keyof Texts['apiReference']['tags'];

function endpointEntry(t: TFunction, endpoint: Endpoint): Entry {
  const { operationId, method, path, summary: english } = endpoint;
  const summary = t(`apiSummaries.${operationId as 'emails.list'}`, english);
  const parameters = parametersOf(endpoint).map(({ name }) => name);
  return {
    texts: [operationId, method, path, summary, english, ...parameters],
    row: <EndpointRow key={operationId} endpoint={endpoint} summary={summary} />,
  };
}

function schemaEntry([name, schema]: [string, JsonSchema]): Entry {
  const title = (
    <chakra.span fontFamily="mono" fontSize="xs" lineHeight="20px">
      {name}
    </chakra.span>
  );
  const row = (
    <Disclosure key={name} anchor={schemaAnchor(name)} title={title}>
      <SchemaView schema={schema} isRequest={name.endsWith('Input')} />
    </Disclosure>
  );
  return { texts: [name, ...Object.keys(schema.properties ?? {})], row };
}

function errorEntries(t: TFunction, endpoints: Endpoint[]): Entry[] {
  const statusOf = (code: ErrorCode): number => errorCatalogue[code].status;
  return [...new Set(endpoints.flatMap((endpoint) => endpoint['x-error-codes']))]
    .filter((code) => code in errorCatalogue)
    .sort((a, b) => statusOf(a) - statusOf(b) || (a < b ? -1 : 1))
    .map((code) => {
      const text = describeFailure(t, { code });
      const row = <ErrorRow key={code} code={code} text={text} />;
      return { texts: [code, String(statusOf(code)), text], row };
    });
}

/** The groups of operations in the order of their texts, which puts the most used first. */
export function listSections(t: TFunction, document: OpenApiDocument): Section[] {
  const endpoints = listEndpoints(document);
  const titles = t('apiReference.tags', { returnObjects: true });
  const tags = new Set([...Object.keys(titles), ...document.tags.map(({ name }) => name)]);
  const schemas = Object.entries(document.components.schemas).map(schemaEntry);
  const groups = [...tags].map((tag) => ({
    anchor: tag,
    title: titles[tag as Tag] ?? tag,
    entries: endpoints.filter(({ tags }) => tags[0] === tag).map((one) => endpointEntry(t, one)),
  }));
  return [
    ...groups,
    { anchor: 'schemas', title: t('apiReference.schemas'), entries: schemas },
    { anchor: 'errors', title: t('apiReference.errors'), entries: errorEntries(t, endpoints) },
  ];
}
