import type { Content } from '../content.ts';
import { visitXml } from './xml.ts';

/** A copy for older readers, phonetic guides, moved-away text, unused templates, SmartArt's data. */
const unshown = new Set(['Fallback', 'rPh', 'rt', 'moveFrom', 'glossaryDocument', 'ptLst']);
const masters = new Set(['sldMaster', 'sldLayout', 'notesMaster', 'handoutMaster']);
/** A paragraph, a shared string and a cell. A text box's paragraphs lie within another paragraph. */
const blocks = new Set(['p', 'si', 'c']);
const characters = new Map([
  ['tab', ' '],
  ['br', '\n'],
  ['cr', '\n'],
  ['noBreakHyphen', '-'],
]);

/**
 * If the last element in `path` hides content, the depth of the hidden element. `value` is its
 * `val`.
 */
function hiddenDepth(path: string[], value = 'true'): number {
  const name = path.at(-1) ?? '';
  if (unshown.has(name)) return path.length;
  const isHiddenRun = name === 'vanish' && !['0', 'false', 'off'].includes(value);
  if (isHiddenRun && path.at(-3) === 'r') return path.length - 2;
  // A master's placeholders hold prompts such as "Click to edit".
  const isPrompt = name === 'ph' && masters.has(path[0] ?? '');
  return isPrompt && path.at(-4) === 'sp' ? path.length - 3 : Infinity;
}

/** Word, Excel and PowerPoint all keep text in `t` elements, which may split a word anywhere. */
export function addXmlText(xml: string, content: Content): void {
  const path: string[] = [];
  /** The depth of the open element whose content is not shown. */
  let hiddenAt = Infinity;
  let isFormulaString = false;
  let paragraph = '';

  const endParagraph = (): void => {
    content.addText(paragraph);
    paragraph = '';
  };

  visitXml(xml, {
    open(name, { t, val }) {
      path.push(name);
      hiddenAt = Math.min(hiddenAt, hiddenDepth(path, val));
      if (name === 'c') isFormulaString = t === 'str';
      if (path.length >= hiddenAt) return;
      if (blocks.has(name)) endParagraph();
      paragraph += characters.get(name) ?? '';
    },
    close(name, text) {
      if (path.length < hiddenAt) {
        if (name === 't' || (name === 'v' && isFormulaString)) paragraph += text;
        if (blocks.has(name)) endParagraph();
      }
      if (path.length === hiddenAt) hiddenAt = Infinity;
      path.pop();
    },
  });
  endParagraph();
}
