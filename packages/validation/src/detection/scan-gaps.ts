import type { ReasonCode } from '../reasons.ts';

const scanGaps: readonly ReasonCode[] = [
  'messageTooLarge',
  'messageTooComplex',
  'tooManyLinks',
  'fileEncrypted',
  'fileUnreadable',
  'filePastLimits',
  'engineUnavailable',
  'engineIncomplete',
];

/** Whether a reason says that part of the message went unchecked. Such mail is never "clean". */
export function isScanGap({ code }: { code: ReasonCode }): boolean {
  return scanGaps.includes(code);
}
