// Rebuilds the base model of the token classifier from the training part of the public corpus.
// The same corpus and tokeniser always give the same file.
import { writeFileSync } from 'node:fs';
import { readCorpus } from '@mailwarden/testing';
import { trainTokenModel } from '../packages/analysis/src/classifier/token-model.ts';
import { gatherEvidence } from '../packages/analysis/src/evidence.ts';
import { parseMessage } from '../packages/analysis/src/parsing/parse-message.ts';

const modelFile = new URL('../packages/analysis/src/classifier/base-model.json', import.meta.url);

const messages = await Promise.all(
  readCorpus('training').map(async ({ source, isSpam }) => ({
    tokens: (await gatherEvidence(await parseMessage(source), { domains: [], people: [] })).tokens,
    isSpam,
  })),
);
const model = trainTokenModel(messages);
const lines = Array.from(model, ([token, weight]) => `  [${JSON.stringify(token)}, ${weight}]`);
writeFileSync(modelFile, `[\n${lines.join(',\n')}\n]\n`);
console.log(`${model.size} tokens from ${messages.length} messages`);
