import type { HeaderFields, Link } from '../types.ts';

export interface Header {
  /** As the message spells it. */
  name: string;
  /** Unfolded, with its encoded words still encoded. */
  value: string;
}

export interface AttachedFile {
  filename: string | null;
  contentType: string;
  /** By which the HTML refers to it, without the angle brackets. */
  contentId: string | null;
  content: Buffer;
}

export interface Body {
  /** What the reader sees, without markup. */
  text: string;
  /** The two versions as they were sent. Each is empty when the message lacks it. */
  parts: { html: string; plain: string };
  links: Link[];
}

/** A message of any file format, decoded but not yet cut to size. */
export interface ParsedMessage extends Body, HeaderFields {
  headers: Header[];
  attachments: AttachedFile[];
}

export function isNamed(header: Header, lowerCaseName: string): boolean {
  return header.name.length === lowerCaseName.length && header.name.toLowerCase() === lowerCaseName;
}

/** The value of the topmost header of that name. */
export function headerValue(headers: readonly Header[], lowerCaseName: string): string | undefined {
  return headers.find((header) => isNamed(header, lowerCaseName))?.value;
}
