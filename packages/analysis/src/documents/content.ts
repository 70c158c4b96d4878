import { createHash } from 'node:crypto';
import type { Obstacle } from '../files/obstacle.ts';
import { ObstacleError } from '../files/obstacle-error.ts';
import { storableText } from '../storable-text.ts';
import { contentLimits } from './limits.ts';
import { enlargeIfTiny, isUnscannableBitmap, mayHoldCode } from './pictures/for-scanning.ts';

/** Collects the text and pictures of a document and its embedded documents, within limits. */
export class Content {
  readonly images: Buffer[] = [];
  readonly obstacles = new Set<Obstacle>();
  readonly #imageHashes = new Set<string>();
  #text = '';

  get text(): string {
    return storableText(this.#text, contentLimits.characters);
  }

  /** This and `hasRoomForImages` turn false only once something has been left out. */
  get hasRoomForText(): boolean {
    return this.#text.length <= contentLimits.characters;
  }

  get hasRoomForImages(): boolean {
    return this.#imageHashes.size <= contentLimits.images;
  }

  /** Adds a paragraph, or several. Past the limit it throws, which stops the reader. */
  addText(paragraph: string): void {
    const text = paragraph.trim();
    if (!text) return;
    if (this.hasRoomForText) this.#text += this.#text ? `\n${text}` : text;
    if (!this.hasRoomForText) throw new ObstacleError('tooMuchText');
  }

  /** Takes any file, and keeps it if it is a picture that could hold a QR code. */
  addImage(file: Buffer): void {
    if (isUnscannableBitmap(file)) this.obstacles.add('unsupported');
    if (!this.hasRoomForImages || !mayHoldCode(file)) return;
    const hash = createHash('sha256').update(file).digest('hex');
    if (this.#imageHashes.has(hash)) return;
    this.#imageHashes.add(hash);
    if (this.hasRoomForImages) this.images.push(enlargeIfTiny(file));
    else this.obstacles.add('tooManyImages');
  }
}
