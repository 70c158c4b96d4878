import type { RemediationScope, RemediationTarget } from '@mailwarden/contracts';
import { type Verdict, verdicts } from '@mailwarden/domain';

/** What is left of a preview once some of its messages are unticked. */
export interface Reach {
  count: number;
  mailboxes: number;
  /** False where the preview does not list enough messages to tell which mailboxes drop out. */
  isExact: boolean;
  verdicts: { verdict: Verdict; count: number }[];
}

export function reachOf(scope: RemediationScope, unticked: string[]): Reach {
  const left = scope.items.filter(({ id }) => unticked.includes(id));
  const kept = scope.items.filter(({ id }) => !unticked.includes(id));
  const isListedWhole = scope.items.length === scope.actionable;
  const countOf = (verdict: Verdict): number =>
    (scope.verdicts[verdict] ?? 0) - left.filter((email) => email.verdict === verdict).length;
  return {
    count: scope.actionable - left.length,
    mailboxes: isListedWhole ? new Set(kept.map(({ to }) => to)).size : scope.mailboxes,
    isExact: isListedWhole || left.length === 0,
    verdicts: verdicts
      .map((verdict) => ({ verdict, count: countOf(verdict) }))
      .filter(({ count }) => count > 0),
  };
}

export function without(target: RemediationTarget, unticked: string[]): RemediationTarget {
  return target.kind === 'emails'
    ? { ...target, ids: target.ids.filter((id) => !unticked.includes(id)) }
    : { ...target, exceptIds: [...(target.exceptIds ?? []), ...unticked] };
}
