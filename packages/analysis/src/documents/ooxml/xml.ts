import { Parser } from 'htmlparser2';

type Attributes = Record<string, string | undefined>;

interface Visitor {
  open?(name: string, attributes: Attributes): void;
  text?(piece: string): void;
  /**
   * Called with the text since the last opening tag, which is the content of an element without
   * children.
   */
  close?(name: string, text: string): void;
}

const withoutPrefix = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Null for a part that is not XML. Office reads UTF-16 too, with or without a byte order mark. */
export function decodeXml(part: Buffer): string | null {
  const head = part.toString('latin1', 0, 2);
  const encoding = {
    '\xff\xfe': 'utf-16le',
    '<\0': 'utf-16le',
    '\xfe\xff': 'utf-16be',
    '\0<': 'utf-16be',
  }[head];
  const decoder = new TextDecoder(encoding);
  return /^\s*(<|$)/.test(decoder.decode(part.subarray(0, 64))) ? decoder.decode(part) : null;
}

/** Names come without their prefixes, which a writer may choose freely. No entity is fetched. */
export function visitXml(xml: string, visitor: Visitor): void {
  let text = '';
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        text = '';
        const plain = Object.entries(attributes).map(([key, value]) => [withoutPrefix(key), value]);
        visitor.open?.(withoutPrefix(name), Object.fromEntries(plain));
      },
      ontext(piece) {
        text += piece;
        visitor.text?.(piece);
      },
      onclosetag: (name) => visitor.close?.(withoutPrefix(name), text),
    },
    { xmlMode: true },
  );
  parser.end(xml);
}
