import { htmlToPlain } from './html-to-plain.ts';
import type { BodyParts } from './parsed-message.ts';
import { plainToHtml } from './plain-to-html.ts';

/** What Outlook adds for a link or a picture when it derives plain text from HTML. */
const placeholder = /<(?:https?|mailto|tel):[^\s<>]*>|\[cid:[^\s[\]]*\]/gi;

function withoutSpacing(text: string): string {
  return text.replace(placeholder, '').replace(/\s+/g, '');
}

function joinDistinct(texts: readonly string[]): string {
  const bySpelling = new Map(texts.map((text) => [text.replace(/\s+/g, ' ').trim(), text]));
  bySpelling.delete('');
  return [...bySpelling.values()].join('\n');
}

/** The HTML of each body. Plain text is converted, unless it only repeats some of the HTML. */
function joinHtml(bodies: readonly BodyParts[]): string {
  const written = bodies.filter(({ html }) => html !== '');
  if (written.length === 0) return '';
  const shown = new Set(written.map(({ html }) => withoutSpacing(htmlToPlain(html))));
  return joinDistinct(
    bodies.map(
      ({ html, plain }) => html || (shown.has(withoutSpacing(plain)) ? '' : plainToHtml(plain)),
    ),
  );
}

/**
 * One body that shows all of these. Outlook shows the body inside winmail.dat and other programs
 * the one beside it, so neither may hide the other.
 */
export function joinBodies(bodies: readonly BodyParts[]): BodyParts {
  const filled = bodies.filter(({ html, plain }) => html !== '' || plain.trim() !== '');
  if (filled.length <= 1) return filled[0] ?? { html: '', plain: '' };
  return { html: joinHtml(filled), plain: joinDistinct(filled.map(({ plain }) => plain)) };
}
