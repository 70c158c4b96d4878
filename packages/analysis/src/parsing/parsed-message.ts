import type { Obstacle } from '../files/obstacle.ts';
import type { HeaderFields } from '../types.ts';

export interface Header {
  /** The header's name, as the message spells it. */
  name: string;
  /** Unfolded, with its encoded words still encoded. */
  value: string;
}

export interface AttachedFile {
  filename: string | null;
  contentType: string;
  /** The id by which the HTML refers to the file, without the angle brackets. */
  contentId: string | null;
  content: Buffer;
}

/** The two versions of a body. Each is empty when the message lacks it. */
export interface BodyParts {
  html: string;
  plain: string;
}

export interface UnreadFile {
  filename: string;
  obstacle: Obstacle;
}

/** What a mail program shows below the headers. */
export interface Contents {
  parts: BodyParts;
  attachments: AttachedFile[];
  /** Each winmail.dat or smime.p7m whose contents have taken its place among the attachments. */
  envelopes: AttachedFile[];
  /** The envelopes and bodies that could not be read in full. */
  unread: UnreadFile[];
}

/** A message of any file format, decoded but not yet cut to size. */
export interface ParsedMessage extends Contents, HeaderFields {
  headers: Header[];
}

export function isNamed(header: Header, lowerCaseName: string): boolean {
  return header.name.length === lowerCaseName.length && header.name.toLowerCase() === lowerCaseName;
}

/** The value of the topmost header of that name. */
export function headerValue(headers: readonly Header[], lowerCaseName: string): string | undefined {
  return headers.find((header) => isNamed(header, lowerCaseName))?.value;
}
