import type { Obstacle } from '../files/obstacle.ts';

/** Why part of a file went unread. `embedded` is a file inside it, of a kind that is not read. */
export type FileGap = 'password' | 'unreadable' | 'limit' | 'embedded';

export type FileVerdict = 'clean' | 'notFullyScanned' | 'suspicious' | 'malware';

export type FileReason =
  | 'macroAttacks'
  | 'startsProgram'
  | 'embedsProgram'
  | 'macros'
  | 'javascript'
  | 'automaticAction'
  | 'remoteTemplate'
  | 'dde';

/** Something in a document that its application could run. */
export interface FileCode {
  kind: 'vba' | 'xlm' | 'javascript' | 'dde' | 'launch';
  name: string;
  /** Empty when it is stored only in compiled form. */
  source: string;
  isCut: boolean;
}

export type MetadataKey =
  | 'title'
  | 'subject'
  | 'author'
  | 'lastModifiedBy'
  | 'application'
  | 'producer'
  | 'createdAt'
  | 'modifiedAt';

/** What a document holds, with the documents inside it. Every string is hostile text. */
export interface FileInspection {
  /** The extension that its content calls for, such as `docm`. Null when it is no document. */
  type: string | null;
  size: number;
  hashes: { md5: string; sha1: string; sha256: string };
  /** The name has an extension, and it is not the content's. */
  hasWrongExtension: boolean;
  /** The metadata that the file states. Dates are ISO 8601. */
  metadata: Partial<Record<MetadataKey, string>>;
  /** VBA or Excel 4 macros. */
  macros: boolean;
  /** What runs on opening, such as `AutoOpen` or `Launch`. Going to a page is not listed. */
  automaticActions: string[];
  javascript: boolean;
  /** The addresses from which it loads a template or an object on opening. */
  remoteTemplates: string[];
  dde: boolean;
  code: FileCode[];
  /** The names of the files inside it. A name is empty when the document gives none. */
  embeddedFiles: string[];
  encrypted: boolean;
  links: string[];
  gaps: FileGap[];
  /** False when a password, damage or a limit kept part of it from being read. */
  isFullyRead: boolean;
  verdict: FileVerdict;
  reasons: { code: FileReason; evidence: string }[];
}

/** What a person sees on opening a document, with the documents inside it. */
export interface DocumentContent {
  inspection: FileInspection;
  /** Paragraphs and cells are on lines of their own. */
  text: string;
  /** PNG, JPEG and GIF files that are large enough for a QR code, each once. */
  images: Buffer[];
  /** Why anything went unread, in the inspection or in the text and pictures. */
  obstacles: Obstacle[];
}
