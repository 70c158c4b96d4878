import type { ReactElement } from 'react';

/** What the workspace's lists and policies called for, and why. */
export function DecisionPanel(_props: { emailId: string }): ReactElement | null {
  return null;
}
