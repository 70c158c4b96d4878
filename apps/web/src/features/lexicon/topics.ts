import { type AddOnName, roles } from '@mailwarden/contracts';
import { fraudTypes, type Verdict, verdicts } from '@mailwarden/domain';
import { emailSearchKeys } from '@mailwarden/validation';
import type { TFunction } from 'i18next';
import { createMatcher } from '../../shared/i18n/word-search.ts';
import type { LexiconTexts } from './lexicon-texts.ts';

type TopicName = keyof LexiconTexts['topics'];

export interface Entry {
  /** The entry's anchor. It is the same in every language, so that a link can be shared. */
  anchor: string;
  term: string;
  meaning: string;
  examples?: string[];
  verdict?: Verdict;
}

export interface Topic {
  anchor: string;
  title: string;
  entries: Entry[];
}

const examples: Partial<Record<string, string[]>> = {
  criteriaKey: Object.keys(emailSearchKeys),
  value: ['domain:example.com verdict:spam'],
  contains: ['from:alice'],
  is: ['from:=alice@example.com'],
  either: ['verdict:phishing,malware'],
  exclude: ['-verdict:legit'],
  phrase: ['"wire transfer"'],
  via: ['via:finance@example.com'],
  unscanned: emailSearchKeys.unscanned.map((cause) => `unscanned:${cause}`),
} satisfies Partial<Record<keyof LexiconTexts['terms']['search'], string[]>>;

const toAnchor = (key: string): string =>
  key.replace(/[A-Z]/g, '-$&').replace(/[._]/g, '-').toLowerCase();

/** The terms that other pages show too, under the very labels that those pages use. */
function sharedEntries(
  t: TFunction,
  { meanings }: LexiconTexts,
): Partial<Record<TopicName, Entry[]>> {
  return {
    verdicts: verdicts.map((verdict) => ({
      anchor: toAnchor(verdict),
      term: t(`verdicts.${verdict}`),
      meaning: meanings.verdicts[verdict],
      verdict,
    })),
    fraudTypes: fraudTypes.map((type) => ({
      anchor: toAnchor(type),
      term: t(`fraudTypes.${type}`),
      meaning: meanings.fraudTypes[type],
    })),
    roles: roles.map((role) => ({
      anchor: toAnchor(role),
      term: t(`session.roles.${role}`),
      meaning: meanings.roles[role],
    })),
    addOns: (Object.keys(meanings.addOns) as AddOnName[]).map((name) => ({
      anchor: name,
      term: t(`addOns.names.${name}`),
      meaning: meanings.addOns[name],
    })),
  };
}

function ownEntries({ terms }: LexiconTexts, topic: TopicName): Entry[] {
  const byTopic: Partial<Record<TopicName, Record<string, Pick<Entry, 'term' | 'meaning'>>>> =
    terms;
  return Object.entries(byTopic[topic] ?? {}).map(([key, words]) => ({
    anchor: toAnchor(key),
    examples: examples[key],
    ...words,
  }));
}

export function listTopics(t: TFunction, texts: LexiconTexts): Topic[] {
  const shared = sharedEntries(t, texts);
  return (Object.keys(texts.topics) as TopicName[]).map((name) => ({
    anchor: `topic-${toAnchor(name)}`,
    title: texts.topics[name],
    entries: [...(shared[name] ?? []), ...ownEntries(texts, name)],
  }));
}

/** Keeps the entries that have every word. Anchors count, so English terms work in any language. */
export function searchTopics(topics: Topic[], query: string): Topic[] {
  const matches = createMatcher(query);
  const isFound = ({ title }: Topic, { anchor, term, meaning, examples = [] }: Entry): boolean =>
    matches(title, anchor, term, meaning, ...examples);
  return topics
    .map((topic) => ({ ...topic, entries: topic.entries.filter((entry) => isFound(topic, entry)) }))
    .filter(({ entries }) => entries.length > 0);
}
