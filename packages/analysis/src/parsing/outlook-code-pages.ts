import type { FieldsData } from '@kenjiuno/msgreader';
import iconv from 'iconv-lite';
import { decodeStrictly } from './charsets.ts';

export type CodePages = Pick<
  FieldsData,
  'messageCodepage' | 'internetCodepage' | 'messageLocaleId'
>;

/** The Windows code page of the systems on which each Internet code page is used. */
const systemCodePages = new Map([
  [20866, 1251],
  [28592, 1250],
  [28595, 1251],
  [28597, 1253],
  [28599, 1254],
  [50220, 932],
  [50221, 932],
  [50222, 932],
  [51932, 932],
  [51949, 949],
  [54936, 936],
]);
const localeCodePages = new Map([
  [1028, 950],
  [1041, 932],
  [1042, 949],
  [1049, 1251],
  [2052, 936],
]);
const internetCharsets = new Map([
  [20866, 'koi8-r'],
  [28592, 'iso-8859-2'],
  [28605, 'iso-8859-15'],
  [50220, 'iso-2022-jp'],
  [50221, 'iso-2022-jp'],
  [50222, 'iso-2022-jp'],
  [51932, 'euc-jp'],
  [65001, 'utf-8'],
]);

/** The encoding of the strings in a .msg that was not saved as Unicode. It is often only implied. */
export function ansiEncoding(fields: CodePages): string {
  const { messageCodepage, internetCodepage = 0, messageLocaleId = 0 } = fields;
  const codePage = [
    messageCodepage,
    systemCodePages.get(internetCodepage),
    localeCodePages.get(messageLocaleId),
    internetCodepage,
  ].find((candidate) => candidate && candidate < 2000 && iconv.encodingExists(`cp${candidate}`));
  return `cp${codePage ?? 1252}`;
}

/** Decodes the HTML body, which is stored as it was sent, in the Internet code page. */
export function decodeHtml(html: Uint8Array, fields: CodePages): string {
  const charset = internetCharsets.get(fields.internetCodepage ?? 0);
  return (charset && decodeStrictly(html, charset)) ?? iconv.decode(html, ansiEncoding(fields));
}
