import { type ReactNode, useState } from 'react';
import { toFailure } from '../../shared/api/failure.ts';
import { CodeInput } from './credential-inputs.tsx';
import { FailureAlert } from './sign-in-alerts.tsx';

interface CodeStep {
  /** The one-time code to send with the password. */
  code: string | undefined;
  /** The code field. Null until the server has asked for a code. */
  input: ReactNode;
  onError(error: unknown): void;
}

const asksForCode = (error: unknown): boolean => toFailure(error).code === 'CODE_REQUIRED';

/** The second step of a sign-in, for an account with two-step verification. */
export function useCodeStep(): CodeStep {
  const [code, setCode] = useState<string>();
  const [isOverdue, setOverdue] = useState(false);
  return {
    code,
    input: code !== undefined && (
      <CodeInput autoFocus submitted={isOverdue} value={code} onChange={setCode} />
    ),
    onError(error) {
      if (!asksForCode(error)) return;
      setOverdue(code !== undefined);
      setCode('');
    },
  };
}

/** Shows why a sign-in failed. The server's request for a code is not shown as a failure. */
export function AttemptAlert({ error }: { error: unknown }): ReactNode {
  return error && !asksForCode(error) ? <FailureAlert failure={toFailure(error)} /> : null;
}
