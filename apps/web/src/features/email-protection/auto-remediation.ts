import type { PolicySection } from '@mailwarden/domain';

/** Auto-remediation pulls only threats, so a switch for low-priority mail would do nothing. */
export const hasAutoRemediation = (section: PolicySection): boolean => section !== 'classification';
