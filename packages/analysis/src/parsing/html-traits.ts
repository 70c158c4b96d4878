import { visitHtml } from './html-tokens.ts';

export function asksForPassword(html: string): boolean {
  if (!/<input/i.test(html)) return false;
  let asks = false;
  visitHtml(html, {
    onOpenTag(name, attributes) {
      asks ||= name === 'input' && attributes.get('type')?.toLowerCase() === 'password';
    },
    onText() {},
    onCloseTag() {},
  });
  return asks;
}

/** The images that are written into the markup itself. */
export function embeddedImages(html: string): Buffer[] {
  const sources = html.matchAll(/data:image\/[a-z]{3,4};base64,([\w+/=\s]+)/gi);
  return Array.from(sources, ([, data = '']) => Buffer.from(data, 'base64'));
}
