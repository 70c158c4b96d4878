import { toFailure } from '../../../shared/api/failure.ts';

/** Of a call about an email that exists. An upstream that lacks the call may say so with either code. */
export function isUnsupported(error: unknown): boolean {
  return ['UPSTREAM_UNSUPPORTED', 'NOT_FOUND'].includes(toFailure(error).code);
}
