import {
  type EngineName,
  type EngineReport,
  type Examination,
  isCompoundFile,
} from '@mailwarden/analysis';
import type { Logger } from '@mailwarden/server';
import { memoize } from 'es-toolkit';
import type { Settings } from '../../../platform/settings/settings.ts';
import { scanWithClamd } from './clamd.ts';
import type { GateOptions } from './gate.ts';
import { createGate, type Gate } from './gate.ts';
import type { ScanContext } from './rspamd.ts';
import { scanWithRspamd } from './rspamd.ts';
import { needsVerifying, verifySender } from './verify-sender.ts';

interface Verification {
  verifiedResults?: string;
  reports: EngineReport[];
}

/** The optional engines. None throws: one that fails reports itself as unavailable. */
export interface Engines {
  verifySender(source: Uint8Array, examination: Examination): Promise<Verification>;
  scan(source: Uint8Array, context: ScanContext): Promise<EngineReport[]>;
  /** The configured scanners. */
  scanners: EngineName[];
  /** Whether a scanner can scan a trivial message just now. */
  isAnswering(engine: EngineName): Promise<boolean>;
  /** Has one scanner scan a message that it missed. No mail waits for it, so it may take longer. */
  rescan(engine: EngineName, source: Uint8Array, context: ScanContext): Promise<EngineReport[]>;
}

type EngineSettings = Pick<Settings, 'CLAMD_URL' | 'RSPAMD_URL' | 'MAILAUTH_DNS'>;

function unavailable(engine: EngineName): EngineReport[] {
  return [{ kind: 'unavailable', engine }];
}

/** An Outlook file, or what is left of a message past a limit, is not the mail that was sent. */
function isAsSent(source: Uint8Array, { findings }: ScanContext): boolean {
  const isPartial = findings.some(({ code }) => /^messageToo/.test(code));
  return !isPartial && !isCompoundFile(Buffer.from(source.subarray(0, 8)));
}

type Scanner = (
  source: Uint8Array,
  context: ScanContext | null,
  signal: AbortSignal,
) => Promise<EngineReport[]>;

function scannersOf({
  CLAMD_URL: clamdUrl,
  RSPAMD_URL: rspamdUrl,
}: EngineSettings): Map<EngineName, Scanner> {
  const scanners = new Map<EngineName, Scanner>();
  if (clamdUrl)
    scanners.set('ClamAV', (source, _, signal) => scanWithClamd(clamdUrl, source, signal));
  if (rspamdUrl) {
    scanners.set('Rspamd', async (source, context, signal) =>
      context && !isAsSent(source, context)
        ? []
        : scanWithRspamd(rspamdUrl, source, context, signal),
    );
  }
  return scanners;
}

/** Longer than the 120 s after which clamd, by default, gives up a scan and reports that. */
const rescanTimeLimitMs = 130_000;
const probeTimeLimitMs = 10_000;
const probe = Buffer.from('Subject: Mailwarden probe\r\n\r\nIs the engine back?\r\n');

export function createEngines(settings: EngineSettings, logger: Logger): Engines {
  const scanners = scannersOf(settings);
  const gatesWith = (options: Partial<GateOptions>): ((engine: EngineName) => Gate) =>
    memoize((engine: EngineName) =>
      createGate({
        ...options,
        onFailure: (err) => logger.warn({ err, engine }, 'an engine failed'),
      }),
    );
  const onArrival = gatesWith({});
  const later = gatesWith({ timeLimitMs: rescanTimeLimitMs, restMs: 0 });
  const dns = gatesWith({ concurrency: 16 })('DNS');

  async function scanThrough(
    gate: Gate,
    engine: EngineName,
    source: Uint8Array,
    context: ScanContext,
  ): Promise<EngineReport[]> {
    const scanner = scanners.get(engine);
    return (
      (scanner && (await gate((signal) => scanner(source, context, signal)))) ?? unavailable(engine)
    );
  }

  return {
    scanners: [...scanners.keys()],

    async verifySender(source, examination) {
      const { MAILAUTH_DNS: dnsServers } = settings;
      if (!dnsServers || !isAsSent(source, examination) || !needsVerifying(source, examination)) {
        return { reports: [] };
      }
      const results = await dns((signal) => verifySender(dnsServers, source, examination, signal));
      // A key that could not be fetched fails DMARC, through no fault of the sender.
      const isSettled = results && !/\b(?:spf|dkim|dmarc)=temperror/.test(results);
      return isSettled
        ? { verifiedResults: results, reports: [] }
        : { reports: unavailable('DNS') };
    },

    async scan(source, context) {
      const scans = Array.from(scanners.keys(), (engine) =>
        scanThrough(onArrival(engine), engine, source, context),
      );
      return (await Promise.all(scans)).flat();
    },

    async isAnswering(engine) {
      const answer = scanners.get(engine)?.(probe, null, AbortSignal.timeout(probeTimeLimitMs));
      return (
        answer?.then(
          () => true,
          () => false,
        ) ?? false
      );
    },

    rescan: (engine, source, context) => scanThrough(later(engine), engine, source, context),
  };
}
