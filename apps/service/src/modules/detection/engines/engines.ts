import {
  type EngineName,
  type EngineReport,
  type Examination,
  isCompoundFile,
} from '@mailwarden/analysis';
import type { Logger } from '@mailwarden/server';
import type { Settings } from '../../../settings.ts';
import { scanWithClamd } from './clamd.ts';
import { createGate, type Gate } from './gate.ts';
import { scanWithRspamd } from './rspamd.ts';
import { needsVerifying, verifySender } from './verify-sender.ts';

interface Verification {
  verifiedResults?: string;
  reports: EngineReport[];
}

/** The optional engines. None throws: one that fails reports itself as unavailable. */
export interface Engines {
  verifySender(source: Uint8Array, examination: Examination): Promise<Verification>;
  scan(source: Uint8Array, examination: Examination): Promise<EngineReport[]>;
}

type EngineSettings = Pick<Settings, 'CLAMD_URL' | 'RSPAMD_URL' | 'MAILAUTH_DNS'>;

function unavailable(engine: EngineName): EngineReport[] {
  return [{ kind: 'unavailable', engine }];
}

/** An Outlook file, or what is left of a message past a limit, is not the mail that was sent. */
function isAsSent(source: Uint8Array, { findings }: Examination): boolean {
  const isPartial = findings.some(({ code }) => /^messageToo/.test(code));
  return !isPartial && !isCompoundFile(Buffer.from(source.subarray(0, 8)));
}

export function createEngines(settings: EngineSettings, logger: Logger): Engines {
  const { CLAMD_URL: clamdUrl, RSPAMD_URL: rspamdUrl, MAILAUTH_DNS: dnsServers } = settings;
  const gateTo = (engine: EngineName, concurrency?: number): Gate =>
    createGate({
      concurrency,
      onFailure: (err) => logger.warn({ err, engine }, 'an engine failed'),
    });
  const [clamd, rspamd, dns] = [gateTo('ClamAV'), gateTo('Rspamd'), gateTo('DNS', 16)];

  return {
    async verifySender(source, examination) {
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

    async scan(source, examination) {
      const [viruses, opinion] = await Promise.all([
        clamdUrl ? clamd((signal) => scanWithClamd(clamdUrl, source, signal)) : [],
        rspamdUrl && isAsSent(source, examination)
          ? rspamd((signal) => scanWithRspamd(rspamdUrl, source, examination, signal))
          : [],
      ]);
      return [...(viruses ?? unavailable('ClamAV')), ...(opinion ?? unavailable('Rspamd'))];
    },
  };
}
