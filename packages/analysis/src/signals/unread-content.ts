import type { Evidence } from '../evidence.ts';
import { type Finding, finding, when } from '../finding.ts';
import { maxTracedLinks } from '../indicators/traces.ts';

const codes = {
  encrypted: 'fileEncrypted',
  unreadable: 'fileUnreadable',
  pastLimits: 'filePastLimits',
} as const;
const maxNamed = 5;

/** What could not be looked at. It proves nothing, but the message must not pass as clean. */
export function unreadContent({ files, links }: Evidence): Finding[] {
  const unread = files.flatMap(({ name, obstacle }) =>
    when(obstacle, (cause) => finding(codes[cause], { filename: name }, {})),
  );
  return [
    ...unread.slice(0, maxNamed),
    ...when(links.length > maxTracedLinks, () => finding('tooManyLinks', {}, {})),
  ];
}
