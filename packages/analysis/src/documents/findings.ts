import type { Allowance } from '../files/allowance.ts';
import type { Obstacle } from '../files/obstacle.ts';
import { obstacleOf } from '../files/obstacle-error.ts';
import { storableText } from '../storable-text.ts';
import type { Content } from './content.ts';
import { limits } from './limits.ts';
import type { Storage } from './ole/compound-file.ts';
import type { FileCode, FileGap, FileInspection, MetadataKey } from './types.ts';

type List = 'automaticActions' | 'remoteTemplates' | 'links';

/** `unknownEmbedded` is a file inside the document, of a kind that is not read. */
type Cause = Obstacle | 'unknownEmbedded';

export type ContentReader = (content: Content) => void | Promise<void>;

export interface Embedded {
  name: string;
  /** Null when the embedded file could not be extracted. */
  content: Buffer | Storage | null;
}

/** Every other cause is a limit. */
const gapsByCause: Partial<Record<Cause, FileGap>> = {
  encrypted: 'password',
  damaged: 'unreadable',
  unsupported: 'unreadable',
  unknownEmbedded: 'embedded',
};

const listLimits: Record<List, { most: number; obstacle: Obstacle }> = {
  automaticActions: { most: limits.listed, obstacle: 'tooMuchCode' },
  remoteTemplates: { most: limits.listed, obstacle: 'tooManyLinks' },
  links: { most: limits.links, obstacle: 'tooManyLinks' },
};

const remoteAddress =
  /^(?:mhtml:)?(?:(?:https?|ftp):|(?:file:\/*)?\\\\|file:\/\/(?!\/|[a-z]:|localhost))/i;

/** Collects what the readers of one document find, within limits. */
export class Findings {
  readonly lists: Record<List, Set<string>> = {
    automaticActions: new Set(),
    remoteTemplates: new Set(),
    links: new Set(),
  };
  readonly metadata: FileInspection['metadata'] = {};
  readonly code: FileCode[] = [];
  readonly embedded: Embedded[] = [];
  readonly left: Allowance;
  /**
   * The deferred readers, shared with embedded documents. Null when no text or pictures are wanted.
   */
  readonly contentReaders: ContentReader[] | null;
  encrypted = false;
  readonly #causes = new Set<Cause>();
  #codeLength = 0;

  constructor(left: Allowance, contentReaders: ContentReader[] | null) {
    this.left = left;
    this.contentReaders = contentReaders;
  }

  get obstacles(): Obstacle[] {
    return [...this.#causes].map((cause) => (cause === 'unknownEmbedded' ? 'unsupported' : cause));
  }

  get gaps(): FileGap[] {
    return [...new Set([...this.#causes].map((cause) => gapsByCause[cause] ?? 'limit'))];
  }

  /** Records why something went unread. */
  note(cause: Cause): void {
    this.#causes.add(cause);
  }

  /** Text and pictures are read after the whole inspection, so that they cannot cut it short. */
  defer(read: ContentReader): void {
    this.contentReaders?.push(read);
  }

  /** Reads one part. If that fails the cause is noted, and the other parts are still read. */
  attempt<Result>(read: () => Result): Result | undefined {
    try {
      return read();
    } catch (error) {
      this.note(obstacleOf(error));
      return undefined;
    }
  }

  add(list: List, value: string): void {
    const text = storableText(value, limits.textLength).trim();
    const known = this.lists[list];
    if (!text || known.has(text)) return;
    if (known.size < listLimits[list].most) known.add(text);
    else this.note(listLimits[list].obstacle);
  }

  /**
   * Records a target that the document loads on opening. Paths on the author's own disk are
   * ignored.
   */
  addLoaded(target: string): void {
    const address = target.trim();
    if (remoteAddress.test(address)) this.add('remoteTemplates', address.replace(/^mhtml:/i, ''));
  }

  addCode(kind: FileCode['kind'], name: string, whole: string): void {
    if (this.code.some((known) => known.kind === kind && whole && known.source === whole)) return;
    if (!this.#hasRoom(this.code.filter((known) => known.kind === kind).length, 'tooMuchCode'))
      return;
    const room = limits.codeLength - this.#codeLength;
    const isCut = whole.length > room;
    if (isCut) this.note('tooMuchCode');
    const source = storableText(whole, room);
    this.#codeLength += source.length;
    this.code.push({ kind, name: storableText(name, limits.textLength), source, isCut });
  }

  embed(name: string, content: Embedded['content']): void {
    if (!this.#hasRoom(this.embedded.length, 'tooManyParts')) return;
    this.embedded.push({ name: storableText(name, limits.textLength), content });
  }

  describe(key: MetadataKey, value: string | Date): void {
    const text =
      typeof value === 'string' ? storableText(value, limits.textLength) : value.toJSON();
    if (text?.trim()) this.metadata[key] ??= text.trim();
  }

  needsPassword(): void {
    this.encrypted = true;
    this.note('encrypted');
  }

  /** Merges in an embedded document's findings, but not its metadata. */
  absorb(inner: Findings): void {
    for (const list of Object.keys(this.lists) as List[]) {
      for (const value of inner.lists[list]) this.add(list, value);
    }
    for (const { kind, name, source } of inner.code) this.addCode(kind, name, source);
    for (const { name, content } of inner.embedded) this.embed(name, content);
    for (const cause of inner.#causes) this.note(cause);
  }

  #hasRoom(count: number, obstacle: Obstacle): boolean {
    if (count >= limits.listed) this.note(obstacle);
    return count < limits.listed;
  }
}
