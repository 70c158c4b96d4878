import { escapeUTF8 } from 'entities';

/** HTML that shows this text, line for line. */
export function plainToHtml(text: string): string {
  return escapeUTF8(text).replace(/\r?\n/g, '<br>\n');
}

export function anchorTag(url: string): string {
  return `<a href="${escapeUTF8(url)}">`;
}
