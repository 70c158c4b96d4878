import { useAccess } from '../session/access.ts';

/** What this user may do to delivered mail. The help desk only restores it to the inbox. */
export function useRemediationPower(): 'remediate' | 'restore' | null {
  const { denial } = useAccess();
  if (!denial('remediations.manage')) return 'remediate';
  return denial('remediations.restore') ? null : 'restore';
}
