import { gatewayDocument } from '@mailwarden/contracts/openapi';
import { expect, test } from 'vitest';
import { apiReference } from './en/developers/api-reference.ts';
import { apiSummaries } from './en/developers/api-summaries.ts';

const { paths, tags } = gatewayDocument();

// The other languages are held to the English keys by texts.test.ts.
test('every operation has its summary, as the contract words it', () => {
  const documented = Object.values(paths)
    .flatMap(Object.values)
    .map(({ operationId, summary }) => [operationId, summary]);
  const worded = Object.entries(apiSummaries).flatMap(([tag, summaries]) =>
    Object.entries(summaries).map(([name, summary]) => [`${tag}.${name}`, summary]),
  );
  expect(Object.fromEntries(worded)).toEqual(Object.fromEntries(documented));
});

test('every group of operations has a title', () => {
  expect(Object.keys(apiReference.tags).sort()).toEqual(tags.map(({ name }) => name).sort());
});
