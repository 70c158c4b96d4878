import type { Person } from '@mailwarden/analysis';
import type { Language } from '@mailwarden/validation';
import type { Employee } from './organisation.ts';
import type { Random } from './random.ts';

/** The words of one message. `{placeholders}` are filled from `details.ts`. */
export type Script = readonly [subject: string, body: string, button?: string];

export interface Scene {
  random: Random;
  language: Language;
  recipients: readonly Employee[];
}

/** Everything about a message but its words. Placeholders work in the link and the file name. */
export interface Setting {
  from: Person;
  replyTo?: string;
  /** What the receiving server finds when it checks the sender. By default, all is in order. */
  checks?: 'fail' | 'none';
  isBulk?: boolean;
  /** Where the script's button leads. */
  link?: string;
  filename?: string;
  /** The organisation's Google Group that received the message and passed it on. */
  group?: Person;
  /** The script's body and the link are in a calendar invitation, and not in the message. */
  isInvitation?: boolean;
}

/** A kind of message that keeps arriving. It states no verdict: the analysis has to find one. */
export interface Storyline {
  name: string;
  /** How often the provider's own filter puts it in the spam folder, in percent. */
  filteredPercent?: number;
  setting(scene: Scene): Setting;
  scripts: Record<Language, readonly Script[]>;
}

export function person(name: string, address: string): Person {
  return { name, address };
}
