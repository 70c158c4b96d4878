export interface ImapLogin {
  user: string;
  password: string;
}

export interface ImapSettings {
  host: string;
  port: number;
  security: 'tls' | 'starttls' | 'none';
  /** In PEM. It takes the place of the public authorities. */
  certificateAuthority: string | null;
  allowsPrivateAddress: boolean;
  /** By address. */
  logins: Map<string, ImapLogin>;
}
