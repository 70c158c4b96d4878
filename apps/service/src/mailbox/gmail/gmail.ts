import type { Connector } from '../connector.ts';

export function createGmailConnector(_a: unknown, _b: unknown): Connector {
  throw new Error('pending');
}
