import { markupOf, textAt, walkHtml } from './walk-html.ts';

const blockElements = new Set(['blockquote', 'div', 'hr', 'li', 'p', 'table', 'tr']);
const unseenElements = new Set(['script', 'style', 'title']);

/** The text of the HTML, with a line for each line that it shows. No line is wrapped. */
export function htmlToPlain(html: string): string {
  const lines: string[] = [];
  let line = '';
  let isUnseen = false;

  function endLine(): void {
    lines.push(line.replace(/\s+/g, ' ').trim());
    line = '';
  }

  function endBlock(name: string): void {
    if (!blockElements.has(name)) return;
    if (line.trim() === '') line = '';
    else endLine();
  }

  const markup = markupOf(html);
  walkHtml(markup, {
    onOpenTag({ name }) {
      isUnseen = unseenElements.has(name);
      if (name === 'br') endLine();
      else if (name === 'td') line += ' ';
      else endBlock(name);
    },
    onCloseTag(name) {
      isUnseen = false;
      endBlock(name);
    },
    onText(span) {
      if (!isUnseen) line += textAt(markup, span);
    },
  });
  endLine();
  return lines.join('\n');
}
