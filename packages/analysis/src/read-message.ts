import { uniqBy } from 'es-toolkit/array';
import { type OpenedFile, openFiles } from './attachments/open-files.ts';
import type { Obstacle } from './files/obstacle.ts';
import type { OwnLinks } from './links/link-token.ts';
import { resolveLink } from './links/web-url.ts';
import type { ParsedMessage } from './parsing/parsed-message.ts';
import { type BodyLink, linksWrittenIn, toBodyLink } from './reading/body-link.ts';
import { type LinkPlace, type LinkTarget, toTarget } from './reading/link-targets.ts';
import { readQrCodes } from './reading/qr-codes.ts';
import { type Body, readBody } from './reading/read-body.ts';

/** Something that went unread. */
export interface Gap {
  filename: string;
  obstacle: Obstacle;
}

/** The text, links and files that a person would see in a message, and what could not be read. */
export interface Reading {
  body: Body;
  /** Every attachment, followed by the files inside it. */
  files: OpenedFile[];
  /** The links in the body, then those in QR codes, then those in files. */
  links: LinkTarget[];
  gaps: Gap[];
}

type PlacedLink = [BodyLink, LinkPlace];

/** A code holds a link, often without its scheme, or a text with links in it. */
function linksInCode(code: string): BodyLink[] {
  const url = /\s/.test(code.trim()) ? null : resolveLink(code);
  return url ? [toBodyLink({ index: 0, written: code.trim(), url })] : linksWrittenIn(code);
}

async function readImages(body: Body, files: OpenedFile[]): Promise<[PlacedLink[], Gap[]]> {
  const readings = await readQrCodes([
    ...body.images.map((content) => ({ filename: null, content, isQuoted: false })),
    ...files.flatMap(({ name, images, isForwarded }) =>
      images.map((content) => ({ filename: name, content, isQuoted: isForwarded })),
    ),
  ]);
  const links = readings.flatMap(({ image: { filename, isQuoted }, ...reading }) =>
    ('codes' in reading ? reading.codes : [])
      .flatMap(linksInCode)
      .map((link): PlacedLink => [link, { filename, isQrCode: true, isQuoted }]),
  );
  const gaps = readings.flatMap(({ image: { filename }, ...reading }) =>
    'obstacle' in reading ? { filename: filename ?? 'data:image', obstacle: reading.obstacle } : [],
  );
  return [links, gaps];
}

function gapsOf({ unread, parts }: ParsedMessage, files: readonly OpenedFile[]): Gap[] {
  // An unopened envelope is also listed as a file of unknown format. Report its gap only once.
  const explained = new Set(unread.map(({ filename }) => filename));
  const ofFiles = files
    .filter(({ name, kind }) => kind !== 'unknown' || !explained.has(name))
    .flatMap(({ name: filename, obstacles }) =>
      obstacles.map((obstacle) => ({ filename, obstacle })),
    );
  const isInlinePgp = /^-----BEGIN PGP MESSAGE-----/m.test(parts.plain);
  const ofBody: Gap[] = isInlinePgp ? [{ filename: 'PGP MESSAGE', obstacle: 'encrypted' }] : [];
  return [...unread, ...ofBody, ...ofFiles];
}

/** The one reader behind verdicts, search, indicators and the preview. It runs and fetches nothing. */
export async function readMessage(message: ParsedMessage, ownLinks?: OwnLinks): Promise<Reading> {
  const body = readBody(message.parts);
  const files = await openFiles(message.attachments);
  const [inCodes, unreadImages] = await readImages(body, files);
  const placed: PlacedLink[] = [
    ...body.links.map(
      (link): PlacedLink => [link, { filename: null, isQrCode: false, isQuoted: link.isQuoted }],
    ),
    ...inCodes,
    ...files.flatMap(({ name, links, isForwarded }) =>
      links.map(
        (link): PlacedLink => [link, { filename: name, isQrCode: false, isQuoted: isForwarded }],
      ),
    ),
  ];
  const distinct = uniqBy(
    placed,
    ([{ url, text }, { filename }]) => `${url.href} ${text} ${filename}`,
  );
  return {
    body,
    files,
    links: distinct.map(([link, place]) => toTarget(link, place, ownLinks)),
    gaps: [...gapsOf(message, files), ...unreadImages],
  };
}
