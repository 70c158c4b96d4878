import type { RemediationScope } from '@mailwarden/contracts';
import type { Treatment, Verdict } from '@mailwarden/domain';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { client } from '../../api/client.ts';
import { isComplete } from '../../protection/treatment-input.tsx';
import type { RemediationOrder } from '../order.ts';
import { useRemediationPower } from '../power.ts';
import { type Reach, reachOf, without } from './narrowing.ts';
import type { Request } from './use-request.ts';

interface Choices {
  treatment: Treatment;
  unticked: string[];
  verdict?: Verdict;
}

export interface Draft extends Choices, Pick<RemediationOrder, 'email'> {
  preview: UseQueryResult<RemediationScope>;
  reach: Reach | undefined;
  /** Undefined while there is nothing that could be sent. */
  request: Request | undefined;
  change(choices: Partial<Choices>): void;
}

/** The request that the dialog will send. `isOpen` is true until it has been sent. */
export function useDraft(order: RemediationOrder, isOpen: boolean): Draft {
  const action = useRemediationPower() === 'restore' ? 'moveToInbox' : 'moveToTrash';
  const [choices, setChoices] = useState<Choices>({
    treatment: { action, destination: null },
    unticked: [],
  });
  const preview = useQuery({
    queryKey: ['remediationScope', order.target],
    queryFn: () => client.remediations.preview.mutate({ target: order.target }),
    enabled: isOpen,
    // Never refetch the preview, so that the user confirms exactly the scope that they saw.
    staleTime: 'static',
    gcTime: 0,
  });
  const { treatment, unticked, verdict } = choices;
  const scope = preview.data;
  const reach = scope && reachOf(scope, unticked);
  const email = order.email ?? (scope?.total === 1 ? scope.items[0] : undefined);
  const target = without(order.target, unticked);
  const isReady = scope && reach && reach.count > 0 && isComplete(treatment);
  return {
    ...choices,
    preview,
    reach,
    email,
    request: isReady ? { ...treatment, target, upTo: scope.upTo, email, verdict } : undefined,
    change: (change) => setChoices({ ...choices, ...change }),
  };
}
