import type { Report, ReportName } from '@mailwarden/contracts';
import { byClickStatus, byDelay, byTrait, topOf, topOfThreats } from './breakdowns.ts';
import { countFigure, delayFigure, shareFigure } from './figures.ts';
import { anyOf, attacks, narrow, type Scope, threats, windowOf } from './scope.ts';
import { readTimeSeries } from './time-series.ts';

type Content = Omit<Report, 'since' | 'until'>;

async function threatsReport(scope: Scope, withClicks: boolean): Promise<Content> {
  const series = await readTimeSeries(scope, []);
  return {
    figures: [
      series.figure('threats', [threats]),
      series.figure('attacks', [attacks]),
      series.figure('emails', []),
    ],
    timelines: [series.timeline('threats', [threats])],
    breakdowns: await Promise.all([
      byTrait(scope, 'categories', [threats], 'verdict'),
      byTrait(scope, 'spamLevels', [anyOf('verdict', ['spam'])], 'spamLevel'),
      byTrait(scope, 'fraudTypes', [anyOf('verdict', ['spearPhishing'])], 'fraud'),
      topOfThreats(scope, 'targets', 'to'),
      topOfThreats(scope, 'senders', 'from'),
      topOf(scope, 'domains', [threats], 'domain'),
      ...(withClicks ? [byClickStatus(scope)] : []),
    ]),
  };
}

async function lowPriorityReport(scope: Scope): Promise<Content> {
  const terms = [anyOf('verdict', ['lowPriority'])];
  const series = await readTimeSeries(scope, []);
  const [own, all] = [series.figure('lowPriority', terms), series.figure('emails', [])];
  return {
    figures: [own, shareFigure('lowPriorityShare', own, [all]), all],
    timelines: [series.timeline('lowPriority', terms)],
    breakdowns: await Promise.all([
      byTrait(scope, 'classes', terms, 'class'),
      topOf(scope, 'senders', terms, 'from'),
      topOf(scope, 'recipients', terms, 'to'),
    ]),
  };
}

async function autoRemediationReport(scope: Scope): Promise<Content> {
  const terms = [anyOf('remediation', ['autoRemediated'])];
  const series = await readTimeSeries(scope, terms);
  return {
    figures: await Promise.all([
      series.figure('pulled', terms),
      countFigure(scope, 'pulledUnread', [anyOf('pulled', ['unread'])]),
      countFigure(scope, 'pulledRead', [anyOf('pulled', ['read'])]),
      delayFigure(scope, terms),
    ]),
    timelines: [series.timeline('pulled', terms)],
    breakdowns: await Promise.all([
      byDelay(scope, terms),
      byTrait(scope, 'causes', terms, 'pulledFor'),
      byTrait(scope, 'categories', terms, 'verdict'),
    ]),
  };
}

async function addedValueReport(scope: Scope): Promise<Content> {
  const terms = [threats, anyOf('delivered', ['inbox'])];
  const [series, caught, unplaced] = await Promise.all([
    readTimeSeries(scope, terms),
    countFigure(scope, 'caughtByProvider', narrow(terms, anyOf('delivered', ['spam']))),
    countFigure(scope, 'unplaced', narrow(terms, anyOf('delivered', ['unknown']))),
  ]);
  const missed = series.figure('missed', terms);
  return {
    figures: [missed, shareFigure('missedShare', missed, [missed, caught]), caught, unplaced],
    timelines: [series.timeline('missed', terms)],
    breakdowns: await Promise.all([
      byTrait(scope, 'categories', terms, 'verdict'),
      topOf(scope, 'targets', terms, 'to'),
      topOf(scope, 'senders', terms, 'from'),
    ]),
  };
}

const builders: Record<ReportName, (scope: Scope, withClicks: boolean) => Promise<Content>> = {
  threats: threatsReport,
  lowPriority: lowPriorityReport,
  autoRemediation: autoRemediationReport,
  addedValue: addedValueReport,
};

export async function buildReport(
  name: ReportName,
  scope: Scope,
  withClicks: boolean,
): Promise<Report> {
  return { ...windowOf(scope), ...(await builders[name](scope, withClicks)) };
}
