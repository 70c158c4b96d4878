import type { Allowance } from '../files/allowance.ts';
import { storableText } from '../storable-text.ts';
import { LimitReached, limits } from './limits.ts';
import type { Storage } from './ole/compound-file.ts';
import type { FileCode, FileGap, FileInspection, MetadataKey } from './types.ts';

type List = 'automaticActions' | 'remoteTemplates' | 'links';

export interface Embedded {
  name: string;
  /** Null when it could not be taken out. */
  content: Buffer | Storage | null;
}

const remoteAddress =
  /^(?:mhtml:)?(?:(?:https?|ftp):|(?:file:\/*)?\\\\|file:\/\/(?!\/|[a-z]:|localhost))/i;

/** What the readers of one document report to. It bounds whatever they give it. */
export class Findings {
  readonly lists: Record<List, Set<string>> = {
    automaticActions: new Set(),
    remoteTemplates: new Set(),
    links: new Set(),
  };
  readonly metadata: FileInspection['metadata'] = {};
  readonly code: FileCode[] = [];
  readonly embedded: Embedded[] = [];
  readonly gaps = new Set<FileGap>();
  readonly left: Allowance;
  encrypted = false;
  #codeLength = 0;

  constructor(left: Allowance) {
    this.left = left;
  }

  /** Reads one part. If that fails the gap is noted, and the other parts are still read. */
  attempt<Result>(read: () => Result): Result | undefined {
    try {
      return read();
    } catch (error) {
      this.gaps.add(error instanceof LimitReached ? 'limit' : 'unreadable');
      return undefined;
    }
  }

  add(list: List, value: string): void {
    const text = storableText(value, limits.textLength).trim();
    if (text && this.#hasRoom(this.lists[list].size)) this.lists[list].add(text);
  }

  /** Something that is loaded on opening. A path on the author's own disk is of no account. */
  addLoaded(target: string): void {
    const address = target.trim();
    if (remoteAddress.test(address)) this.add('remoteTemplates', address.replace(/^mhtml:/i, ''));
  }

  addCode(kind: FileCode['kind'], name: string, whole: string): void {
    if (this.code.some((known) => known.kind === kind && whole && known.source === whole)) return;
    if (!this.#hasRoom(this.code.filter((known) => known.kind === kind).length)) return;
    const room = limits.codeLength - this.#codeLength;
    const isCut = whole.length > room;
    if (isCut) this.gaps.add('limit');
    const source = storableText(whole, room);
    this.#codeLength += source.length;
    this.code.push({ kind, name: storableText(name, limits.textLength), source, isCut });
  }

  embed(name: string, content: Embedded['content']): void {
    if (!this.#hasRoom(this.embedded.length)) return;
    this.embedded.push({ name: storableText(name, limits.textLength), content });
  }

  describe(key: MetadataKey, value: string | Date): void {
    const text =
      typeof value === 'string' ? storableText(value, limits.textLength) : value.toJSON();
    if (text?.trim()) this.metadata[key] ??= text.trim();
  }

  needsPassword(): void {
    this.encrypted = true;
    this.gaps.add('password');
  }

  /** Takes over what a document inside this one can do, but not what it says about itself. */
  absorb(inner: Findings): void {
    for (const list of Object.keys(this.lists) as List[]) {
      for (const value of inner.lists[list]) this.add(list, value);
    }
    for (const { kind, name, source } of inner.code) this.addCode(kind, name, source);
    for (const { name, content } of inner.embedded) this.embed(name, content);
    for (const gap of inner.gaps) this.gaps.add(gap);
  }

  #hasRoom(count: number): boolean {
    if (count >= limits.listed) this.gaps.add('limit');
    return count < limits.listed;
  }
}
