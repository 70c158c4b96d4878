import { Tokenizer } from 'htmlparser2';

export interface HtmlVisitor {
  onOpenTag(name: string, attributes: ReadonlyMap<string, string>): void;
  onCloseTag(name: string): void;
  onText(text: string): void;
}

function ignore(): void {}

/**
 * Visits tags and text in order, with entities decoded. It stays below htmlparser2's `Parser`,
 * whose stack of open elements takes quadratic time on deeply nested markup.
 */
export function visitHtml(html: string, visitor: HtmlVisitor): void {
  let tag = { name: '', attributes: new Map<string, string>() };
  let attribute = { name: '', value: '' };
  const nameAt = (start: number, end: number): string => html.slice(start, end).toLowerCase();
  const openTag = (): void => visitor.onOpenTag(tag.name, tag.attributes);

  const tokenizer = new Tokenizer(
    { decodeEntities: true },
    {
      onopentagname(start, end) {
        tag = { name: nameAt(start, end), attributes: new Map() };
      },
      onattribname(start, end) {
        attribute = { name: nameAt(start, end), value: '' };
      },
      onattribdata(start, end) {
        attribute.value += html.slice(start, end);
      },
      onattribentity(codePoint) {
        attribute.value += String.fromCodePoint(codePoint);
      },
      onattribend() {
        // Of two attributes with one name, a browser keeps the first.
        if (!tag.attributes.has(attribute.name))
          tag.attributes.set(attribute.name, attribute.value);
      },
      onopentagend: openTag,
      onselfclosingtag: openTag,
      onclosetag: (start, end) => visitor.onCloseTag(nameAt(start, end)),
      ontext: (start, end) => visitor.onText(html.slice(start, end)),
      ontextentity: (codePoint) => visitor.onText(String.fromCodePoint(codePoint)),
      oncdata: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onprocessinginstruction: ignore,
      onend: ignore,
    },
  );
  tokenizer.write(html);
  tokenizer.end();
}
