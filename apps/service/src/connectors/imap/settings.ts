export interface ImapLogin {
  user: string;
  password: string;
}

export interface ImapSettings {
  host: string;
  port: number;
  security: 'tls' | 'starttls' | 'none';
  /** A PEM certificate that replaces the public authorities. */
  certificateAuthority: string | null;
  allowsPrivateAddress: boolean;
  /** The login of each mailbox, by address. */
  logins: Map<string, ImapLogin>;
}
