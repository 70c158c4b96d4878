import { escapeAttribute } from 'entities';
import { findLinksInHtml } from '../editing/find-links.ts';
import { destinationOf } from '../links/unwrap-link.ts';
import { markupOf } from '../parsing/walk-html.ts';

const onlyForOutlook = /<!--\[if\b[^\]!]{0,100}\]>((?:(?!<!--|-->).){0,20000}?)<!\[endif\]-->/gis;

/**
 * The markup with Outlook's VML buttons made visible, and each link replaced by its destination.
 */
export function withLinksShown(source: string): string {
  const html = source.replace(onlyForOutlook, (comment, inner: string) =>
    /\shref\s*=/i.test(inner) ? inner : comment,
  );
  let [shown, end] = ['', 0];
  for (const link of findLinksInHtml(markupOf(html)).filter(({ isWritten }) => !isWritten)) {
    shown +=
      html.slice(end, link.start) +
      escapeAttribute(destinationOf(link.url)?.href ?? link.url).replaceAll("'", '&#39;');
    end = link.end;
  }
  return shown + html.slice(end);
}
