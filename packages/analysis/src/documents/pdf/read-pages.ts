import { obstacleOf } from '../../files/obstacle-error.ts';
import type { Content } from '../content.ts';
import { contentLimits } from '../limits.ts';
import { addPagePictures } from './page-pictures.ts';
import { type Page, withPdfJs } from './pdf-js.ts';

interface Annotation {
  /** The lines of a text box, or of a filled-in form field. */
  textContent?: string[];
}

async function addPageText(page: Page, content: Content): Promise<void> {
  const { items } = await page.getTextContent();
  const runs = items.map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : ''));
  content.addText(runs.join(''));
  const annotations: Annotation[] = await page.getAnnotations();
  for (const { textContent = [] } of annotations) content.addText(textContent.join('\n'));
}

/** Reads the text and pictures of each page. A failure on one page leaves the others. */
export function readPages(file: Uint8Array, content: Content): Promise<void> {
  const note = (error: unknown): void => void content.obstacles.add(obstacleOf(error));
  return withPdfJs(file, async (document, operators) => {
    if (document.numPages > contentLimits.pdfPages) content.obstacles.add('tooMuchText');
    const seenImages = new Set<string>();
    for (let number = 1; number <= Math.min(document.numPages, contentLimits.pdfPages); number++) {
      const page = await document.getPage(number).catch(note);
      if (!page) continue;
      if (content.hasRoomForText) await addPageText(page, content).catch(note);
      if (content.hasRoomForImages)
        await addPagePictures(page, operators, seenImages, content).catch(note);
      page.cleanup();
    }
  });
}
