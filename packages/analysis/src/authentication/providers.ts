import { isWithin } from '@mailwarden/validation';
import type { ResultsHeader } from './authentication-results.ts';
import type { Hop } from './received.ts';

const googleServer = 'mx.google.com';
const microsoftServer = 'mx.microsoft.com';
/** Exchange Online worldwide, for the US government, and in China. */
const microsoftDomains = ['outlook.com', 'office365.com', 'office365.us', 'partner.outlook.cn'];
/** Exchange Online relays between its own servers on these public addresses. */
const microsoftBackbone = /^(?:2603:10[0-9a-f]{2}|2406:e500|2001:489a:22[0-9a-f]{2}):/;

export function isByGoogle({ by }: Hop): boolean {
  return by === googleServer;
}

export function isByMicrosoft({ by }: Hop): boolean {
  return isWithin(by, microsoftDomains);
}

/**
 * Whether a hop is internal to Exchange Online. Azure customers can rent addresses in the same
 * ranges, but can reach only the inbound servers.
 */
export function isWithinMicrosoft(hop: Hop): boolean {
  const isInbound = hop.by.includes('.mail.protection.');
  return isByMicrosoft(hop) && !isInbound && microsoftBackbone.test(hop.clientIp ?? '');
}

export function namesGoogle({ serverId }: ResultsHeader): boolean {
  return serverId === googleServer;
}

/** Exchange Online has two forms: with its name, and with no name at all. */
export function namesMicrosoft({ serverId }: ResultsHeader): boolean {
  return serverId === null || serverId === microsoftServer;
}

/** Google signs for a customer who has no key: `example-com.20230601.gappssmtp.com`. */
export function isGoogleKeyFor(domain: string, signer: string): boolean {
  return /^([\w-]+)\.\d{8}\.gappssmtp\.com$/.exec(signer)?.[1] === domain.replaceAll('.', '-');
}
