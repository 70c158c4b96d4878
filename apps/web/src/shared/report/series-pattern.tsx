import type { Verdict } from '@mailwarden/domain';
import type { ReactElement } from 'react';

/** Each series has its own hatching, so that none is told by its colour alone. */
const hatchings: Record<Verdict, string> = {
  legit: '',
  lowPriority: 'M2 3h2',
  spam: 'M1.5 0v6',
  scam: 'M0 3h6',
  phishing: 'M-1 1l2-2M0 6l6-6M5 7l2-2',
  spearPhishing: 'M-1 5l2 2M0 0l6 6M5-1l2 2',
  malware: 'M0 0l6 6M0 6l6-6',
};

export function SeriesPattern({ id, verdict }: { id: string; verdict: Verdict }): ReactElement {
  const colour = `var(--chakra-colors-${verdict.replace(/[A-Z]/g, '-$&').toLowerCase()}-chart)`;
  return (
    <pattern id={id} width="6" height="6" patternUnits="userSpaceOnUse">
      <rect width="6" height="6" fill={colour} />
      <path d={hatchings[verdict]} stroke="var(--chakra-colors-bg)" strokeOpacity="0.55" />
    </pattern>
  );
}
