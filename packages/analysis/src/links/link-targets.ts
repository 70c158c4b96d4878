import { isIP } from 'node:net';
import type { OpenedFile } from '../attachments/open-files.ts';
import { readQrCodes } from '../attachments/qr-codes.ts';
import { embeddedImages } from '../parsing/html-traits.ts';
import { hostOfUrl } from '../parsing/links.ts';
import type { ParsedMessage } from '../parsing/parsed-message.ts';
import type { Link } from '../types.ts';
import { destinationOf, unwrapLink } from './unwrap-link.ts';

type Place = { place: 'body' | 'qrCode' } | { place: 'file'; filename: string };

/** Where a link really leads, once other vendors' wrappers are undone. */
export type LinkTarget = Place & {
  url: URL;
  host: string;
  isIpAddress: boolean;
  text: string | null;
};

function toTargets(links: readonly Link[], place: Place): LinkTarget[] {
  return links.flatMap((link) => {
    const url = destinationOf(link.url);
    if (!url) return [];
    const host = hostOfUrl(url);
    // A wrapper rewrites the text too, when that was the address.
    const text = link.text && (unwrapLink(link.text)?.url ?? link.text);
    return [{ url, host, isIpAddress: isIP(host) !== 0, text, ...place }];
  });
}

function withoutText(urls: readonly string[]): Link[] {
  return urls.map((url) => ({ url, text: null }));
}

/** The links of the body, then those in QR codes, then those in attached documents and pages. */
export async function findLinkTargets(
  message: ParsedMessage,
  files: readonly OpenedFile[],
): Promise<LinkTarget[]> {
  const attached = message.attachments.map(({ content }) => content);
  const codes = await readQrCodes([...attached, ...embeddedImages(message.parts.html)]);
  return [
    ...toTargets(message.links, { place: 'body' }),
    ...toTargets(withoutText(codes), { place: 'qrCode' }),
    ...files.flatMap(({ name, document, page }) =>
      toTargets(withoutText((document ?? page)?.links ?? []), { place: 'file', filename: name }),
    ),
  ];
}
