import { toFailure } from '../../../shared/api/failure.ts';

/**
 * Whether the upstream lacks a call about an existing email. It may report that with either code.
 */
export function isUnsupported(error: unknown): boolean {
  return ['UPSTREAM_UNSUPPORTED', 'NOT_FOUND'].includes(toFailure(error).code);
}
