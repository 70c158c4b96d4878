import type * as english from '../en/protection-mode.ts';
import type { Translation } from '../translation.ts';

export const protectionMode: Translation<typeof english.protectionMode> = {
  monitoring: 'Mode surveillance',
  protection: 'Mode protection',
};
