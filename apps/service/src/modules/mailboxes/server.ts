import type { ImapServer } from '@mailwarden/contracts';

/** Names an IMAP server. Connections to one server share its limits, whatever their workspace. */
export const serverOf = ({ host, port }: Pick<ImapServer, 'host' | 'port'>): string =>
  `${host}:${port}`;
