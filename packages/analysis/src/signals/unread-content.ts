import { uniqBy } from 'es-toolkit/array';
import type { Evidence } from '../evidence.ts';
import type { Obstacle } from '../files/obstacle.ts';
import { type Finding, finding, when } from '../finding.ts';
import { maxObservedLinks } from '../observables.ts';

const codes = {
  encrypted: 'fileEncrypted',
  damaged: 'fileUnreadable',
  unsupported: 'fileUnsupported',
  tooLarge: 'filePastLimits',
  tooManyParts: 'fileTooManyParts',
  tooDeep: 'fileTooDeep',
  tooManyLinks: 'fileTooManyLinks',
  tooMuchText: 'fileTooMuchText',
  tooMuchCode: 'fileTooMuchCode',
  tooManyImages: 'tooManyImages',
  imageTooLarge: 'imageTooLarge',
} as const satisfies Record<Obstacle, string>;
const maxNamed = 5;

/** What could not be looked at. It proves nothing, but the message must not pass as clean. */
export function unreadContent({ reading, passages }: Evidence): Finding[] {
  const { gaps, links } = reading;
  // Every cause is told, however many files share another.
  const named = new Set([...gaps.slice(0, maxNamed), ...uniqBy(gaps, ({ obstacle }) => obstacle)]);
  return [
    ...[...named].map(({ filename, obstacle }) => finding(codes[obstacle], { filename }, {})),
    ...when(passages.isCut, () => finding('tooMuchText', {}, {})),
    ...when(links.length > maxObservedLinks, () => finding('tooManyLinks', {}, {})),
  ];
}
