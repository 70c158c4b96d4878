import type { RemediationRow, RemediationScope } from '@mailwarden/contracts';
import type { Treatment, Verdict } from '@mailwarden/domain';
import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { client } from '../../api/client.ts';
import { refreshEverything } from '../following.ts';
import type { RemediationOrder } from '../order.ts';
import { useRemediationPower } from '../power.ts';

export interface Request extends RemediationOrder, Treatment, Pick<RemediationScope, 'upTo'> {
  /** The verdict that `email` is to have. */
  verdict?: Verdict;
}

interface Started {
  remediation: RemediationRow;
  /** Why the verdict could not be corrected. The remediation runs all the same. */
  correctionError: unknown;
}

/** Not `randomUUID`, which a console served over plain HTTP does not have. */
function makeRequestId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

async function correctVerdict({ email, verdict }: Request): Promise<void> {
  if (!email || !verdict || verdict === email.verdict) return;
  await client.verdicts.correct.mutate({ id: email.id, seenVerdict: email.verdict, verdict });
}

/**
 * Sends the remediation with one request id per dialog, so that a retry after a lost response is
 * idempotent.
 */
export function useRequest(): UseMutationResult<Started, Error, Request> {
  const [requestId] = useState(makeRequestId);
  const power = useRemediationPower();

  function start({ target, upTo, action, destination }: Request): Promise<RemediationRow> {
    const request = { target, upTo, requestId };
    if (power === 'restore') return client.remediations.restore.mutate(request);
    const confirmHardDelete = action === 'hardDelete';
    return client.remediations.create.mutate({
      ...request,
      action,
      destination,
      confirmHardDelete,
    });
  }

  return useMutation({
    // Correct the verdict after starting the remediation, since a campaign's members depend on the
    // verdict.
    mutationFn: async (request) => ({
      remediation: await start(request),
      correctionError: await correctVerdict(request).catch((error: unknown) => error),
    }),
    onSuccess: refreshEverything,
  });
}
