import type { Timeline } from '@mailwarden/contracts';
import type { Verdict } from '@mailwarden/domain';
import { verdictsIn } from '@mailwarden/locales/report-terms';
import type { ReportDocument } from './document.ts';
import { ink, type Pdf, page, rule, write } from './pdf-page.ts';

/** The console's hues, each darker than the one before, so that they survive a grey printer. */
const colours: Record<Verdict, string> = {
  legit: '#c9cfd9',
  lowPriority: '#06b6d4',
  spam: '#fde047',
  scam: '#fb923c',
  phishing: '#ef4444',
  spearPhishing: '#7e22ce',
  malware: '#45061f',
};

const plot = { left: page.margin + 38, width: page.width - 38, height: 120 };
const gridLines = 4;
const mostLabels = 8;
export const chartHeight = plot.height + 72;

/** The smallest round step at which the grid reaches the highest bar. */
function gridStep(highest: number): number {
  const least = Math.max(1, highest / gridLines);
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 3, 5].find((factor) => factor * power >= least) ?? 10);
}

function drawLegend(pdf: Pdf, { t }: ReportDocument, timeline: Timeline, y: number): void {
  let x = plot.left;
  for (const verdict of verdictsIn(timeline)) {
    const label = t(`verdicts.${verdict}`);
    pdf.rect(x, y + 2.5, 7, 7).fill(colours[verdict]);
    write(pdf, label, x + 11, y, { width: 120, size: 8 });
    x += pdf.widthOfString(label) + 24;
  }
}

export function drawChart(
  pdf: Pdf,
  document: ReportDocument,
  timeline: Timeline,
  top: number,
): void {
  const { t, terms } = document;
  const { buckets } = timeline;
  const base = top + 26 + plot.height;
  const step = gridStep(Math.max(...buckets.map(({ total }) => total)));
  const scale = plot.height / (step * gridLines);
  const slot = plot.width / buckets.length;

  write(pdf, t(`reports.timelines.${timeline.name}`), page.margin, top, {
    width: page.width,
    size: 11,
    isBold: true,
  });
  for (let line = 0; line <= gridLines; line++) {
    const y = base - line * step * scale;
    rule(pdf, plot.left, y, plot.width);
    write(pdf, terms.value(line * step, 'count'), page.margin - 8, y - 6, {
      width: 40,
      size: 7,
      colour: ink.muted,
      align: 'right',
    });
  }
  for (const [place, bucket] of buckets.entries()) {
    const x = plot.left + place * slot;
    let y = base;
    for (const verdict of verdictsIn(timeline)) {
      const height = (bucket.counts[verdict] ?? 0) * scale;
      y -= height;
      if (height > 0) pdf.rect(x + slot * 0.15, y, slot * 0.7, height).fill(colours[verdict]);
    }
    if (place % Math.ceil(buckets.length / mostLabels) > 0) continue;
    write(pdf, terms.tick(bucket.since, timeline.step), x + slot / 2 - 30, base + 3, {
      width: 60,
      size: 7,
      colour: ink.muted,
      align: 'center',
    });
  }
  drawLegend(pdf, document, timeline, base + 18);
}
