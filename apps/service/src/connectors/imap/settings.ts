export interface ImapLogin {
  user: string;
  password: string;
  /** The user for whom `user` acts, by SASL PLAIN's authorisation identity. */
  actsFor?: string;
}

/** Runs `logIn` in its turn, or throws a `MailboxError` while the server should not be asked. */
export type LoginGate = <Session>(
  address: string,
  stopping: AbortSignal,
  logIn: () => Promise<Session>,
) => Promise<Session>;

export interface ImapSettings {
  host: string;
  port: number;
  security: 'tls' | 'starttls' | 'none';
  /** A PEM certificate that replaces the public authorities. */
  certificateAuthority: string | null;
  allowsPrivateAddress: boolean;
  /** The login of each mailbox, by address. */
  logins: Map<string, ImapLogin>;
  gate: LoginGate;
}
