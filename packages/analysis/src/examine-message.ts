import type { Border } from './authentication/border.ts';
import { type Fingerprint, fingerprintOf } from './classifier/fingerprint.ts';
import { type Evidence, gatherEvidence, type Sender } from './evidence.ts';
import { asBuffer } from './files/bytes.ts';
import type { Finding } from './finding.ts';
import { observablesOf } from './observables.ts';
import { parseMessage } from './parsing/parse-message.ts';
import { signals } from './signals/index.ts';
import { storableText } from './storable-text.ts';
import { summarise } from './summary.ts';
import type { AnalysisContext, MessageSummary } from './types.ts';
import { toStorableFinding } from './verdict.ts';

/** The part of an examination that `conclude` reads. */
export interface Assessment {
  sender: Sender;
  findings: Finding[];
  fingerprint: Fingerprint;
  /** The hosts that it links to and the hashes of its attachments: what a campaign does not vary. */
  payload: string[];
  /** On its arrival, the workspace had no honest mail from this sender. Only a server can tell. */
  isFirstContact: boolean;
}

/** All that a message shows by itself. It is plain data that can be stored, and holds no body text. */
export interface Examination extends Assessment {
  message: MessageSummary;
  /** The hop with which the receiving side took the message in. */
  border: Border | null;
  /** The values that would convict it, were one of them a known indicator. */
  observables: string[];
}

const maxPayload = 200;
const maxNameLength = 500;

function payloadOf({ reading }: Evidence, { attachments }: MessageSummary): string[] {
  const hosts = reading.links.map(({ host }) => host.slice(-maxNameLength));
  return [...new Set([...attachments.map(({ sha256 }) => sha256), ...hosts])].slice(0, maxPayload);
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
  const { sender, delivery, tokens } = evidence;
  const message = summarise(evidence, source.byteLength);
  return {
    message,
    sender: { ...sender, name: storableText(sender.name, maxNameLength) },
    border: delivery.border,
    findings: signals.flatMap((signal) => signal(evidence)).map(toStorableFinding),
    observables: observablesOf(evidence),
    fingerprint: fingerprintOf(tokens),
    payload: payloadOf(evidence, message),
    isFirstContact: false,
  };
}
