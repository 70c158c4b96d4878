import type { Delivery } from './authentication/delivery.ts';
import { type Sketch, sketchOf } from './classifier/sketch.ts';
import { gatherEvidence, type Sender } from './evidence.ts';
import { asBuffer } from './files/bytes.ts';
import type { Finding } from './finding.ts';
import { tracesOf } from './indicators/traces.ts';
import { parseMessage } from './parsing/parse-message.ts';
import { signals } from './signals/index.ts';
import { summarise } from './summary.ts';
import type { AnalysisContext, MessageSummary } from './types.ts';

/** All that a message shows by itself. It is plain data, which `conclude` turns into a verdict. */
export interface Examination {
  message: MessageSummary;
  sender: Sender;
  /** The hop with which the receiving side took the message in. */
  border: Delivery['border'];
  findings: Finding[];
  /** The values that would convict it, were one of them a known indicator. */
  traces: string[];
  sketch: Sketch;
}

/**
 * The costly and risky half of an analysis, which servers run in the pool.
 * @throws {MailError} if the bytes cannot be read as one message.
 */
export async function examineMessage(
  source: Uint8Array,
  context: AnalysisContext,
): Promise<Examination> {
  const evidence = await gatherEvidence(await parseMessage(asBuffer(source)), context);
  return {
    message: summarise(evidence, source.byteLength),
    sender: evidence.sender,
    border: evidence.delivery.border,
    findings: signals.flatMap((signal) => signal(evidence)),
    traces: tracesOf(evidence),
    sketch: sketchOf(evidence.tokens),
  };
}
