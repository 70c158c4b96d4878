import type { EngineReport, Examination } from '@mailwarden/analysis';
import { z } from 'zod';

/** What an engine is told about a message, beside its bytes. */
export type ScanContext = Pick<Examination, 'message' | 'border' | 'findings'>;

const answerSchema = z.object({ action: z.string(), score: z.number() });
const advices: Record<string, 'reject' | 'mark'> = {
  reject: 'reject',
  'add header': 'mark',
  'rewrite subject': 'mark',
};

/** The SMTP envelope for Rspamd. The sender chose the values, so only printable ASCII is passed. */
function envelopeOf({ message, border }: ScanContext): [string, string][] {
  const fields = {
    IP: message.clientIp,
    Helo: border?.greeting,
    Hostname: border?.hostname,
    From: message.returnPath,
  };
  return Object.entries(fields).flatMap(([name, value]) =>
    value && /^[!-~]+$/.test(value) ? [[name, value] as [string, string]] : [],
  );
}

export async function scanWithRspamd(
  url: string,
  source: Uint8Array,
  examination: ScanContext | null,
  signal: AbortSignal,
): Promise<EngineReport[]> {
  const response = await fetch(`${url.replace(/\/$/, '')}/checkv2`, {
    method: 'POST',
    headers: examination ? envelopeOf(examination) : [],
    body: source,
    redirect: 'error',
    signal,
  });
  const body = await response.text();
  if (response.status === 413) return [{ kind: 'incomplete', engine: 'Rspamd' }];
  if (!response.ok) throw new Error(`Rspamd answered ${response.status}: ${body.slice(0, 200)}`);
  const { action, score } = answerSchema.parse(JSON.parse(body));
  const advice = advices[action];
  return advice ? [{ kind: 'score', score, advice }] : [];
}
