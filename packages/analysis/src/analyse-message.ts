import { readDelivery } from './authentication/delivery.ts';
import { gatherEvidence } from './evidence.ts';
import { asBuffer } from './files/bytes.ts';
import { MailError } from './mail-error.ts';
import { parseMessage } from './parsing/parse-message.ts';
import { signals } from './signals/index.ts';
import { summarise } from './summary.ts';
import type { AnalysisContext, AnalysisOutcome } from './types.ts';
import { reachVerdict } from './verdict.ts';

/** Reads and judges one message, on this thread. Servers go through the pool, which adds caps. */
export async function analyseMessage(
  source: Uint8Array,
  context: AnalysisContext,
): Promise<AnalysisOutcome> {
  try {
    const parsed = await parseMessage(asBuffer(source));
    const delivery = readDelivery(parsed);
    const evidence = gatherEvidence(parsed, delivery, context);
    const findings = signals.flatMap((signal) => signal(evidence));
    const message = summarise(parsed, delivery, source.byteLength);
    return { analysis: { message, ...reachVerdict(findings) } };
  } catch (error) {
    if (error instanceof MailError) return { problem: error.problem };
    throw error;
  }
}
