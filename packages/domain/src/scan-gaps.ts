import type { ReasonCode } from './reasons.ts';

/** Why part of a message went unchecked, as the mail log is searched by it. */
export const gapCauses = ['encrypted', 'damaged', 'unsupported', 'limit', 'engine'] as const;
export type GapCause = (typeof gapCauses)[number];

const causes: Partial<Record<ReasonCode, GapCause>> = {
  fileEncrypted: 'encrypted',
  fileUnreadable: 'damaged',
  fileUnsupported: 'unsupported',
  messageTooLarge: 'limit',
  messageTooComplex: 'limit',
  tooManyLinks: 'limit',
  tooMuchText: 'limit',
  tooManyImages: 'limit',
  imageTooLarge: 'limit',
  filePastLimits: 'limit',
  fileTooManyParts: 'limit',
  fileTooDeep: 'limit',
  fileTooManyLinks: 'limit',
  fileTooMuchText: 'limit',
  fileTooMuchCode: 'limit',
  engineUnavailable: 'engine',
  engineIncomplete: 'engine',
};

/** Whether a reason says that part of the message went unchecked. Such mail is never "clean". */
export function isScanGap({ code }: { code: ReasonCode }): boolean {
  return code in causes;
}

export function gapCausesOf(reasons: readonly { code: ReasonCode }[]): GapCause[] {
  return gapCauses.filter((cause) => reasons.some(({ code }) => causes[code] === cause));
}
