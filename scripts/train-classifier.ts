// Rebuilds the base model of the token classifier from the training part of the public corpus.
// The same corpus and tokeniser always give the same file.
import { writeFileSync } from 'node:fs';
import { readCorpus } from '@mailwarden/testing';
import { trainTokenModel } from '../packages/analysis/src/classifier/token-model.ts';
import { tokenise } from '../packages/analysis/src/classifier/tokenise.ts';
import { htmlToPlain } from '../packages/analysis/src/parsing/html-to-plain.ts';
import { parseMessage } from '../packages/analysis/src/parsing/parse-message.ts';
import { Wording } from '../packages/analysis/src/wording/wording.ts';

const modelFile = new URL('../packages/analysis/src/classifier/base-model.json', import.meta.url);

/** Quotes count here: most of the corpus's honest mail is discussion, and they are much of its text. */
async function tokensOf(source: Buffer): Promise<Set<string>> {
  const { subject, parts } = await parseMessage(source);
  return tokenise(
    new Wording(`${subject ?? ''}\n${htmlToPlain(parts.html).trim() || parts.plain}`),
  );
}

const messages = await Promise.all(
  readCorpus('training').map(async ({ source, isSpam }) => ({
    tokens: await tokensOf(source),
    isSpam,
  })),
);
const model = trainTokenModel(messages);
const lines = Array.from(model, ([token, weight]) => `  [${JSON.stringify(token)}, ${weight}]`);
writeFileSync(modelFile, `[\n${lines.join(',\n')}\n]\n`);
console.log(`${model.size} tokens from ${messages.length} messages`);
