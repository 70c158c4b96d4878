import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import {
  chmodSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  renameSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { answersTo, type RunningDaemon, startDaemon } from './daemon.ts';
import { type DovecotMailbox, handOver, mailOwner, openMailbox } from './dovecot-mailbox.ts';
import { configureDovecot } from './dovecot-settings.ts';
import { findFreePort } from './ports.ts';
import { findOnPath } from './programs.ts';
import { libraryPathFor, provideDebianPackage } from './unpacked-packages.ts';

export interface Dovecot extends Pick<RunningDaemon, 'stall' | 'stop'> {
  host: '127.0.0.1';
  /** In the clear, or with STARTTLS. */
  port: number;
  tlsPort: number;
  /** In PEM. It signs itself, and is for 127.0.0.1 alone. */
  certificate: string;
  /** Opens any mailbox, as `address*user`. */
  master: { user: string; password: string };
  /** Any address has a mailbox. */
  passwordOf(address: string): string;
  mailbox(address: string): DovecotMailbox;
  readLog(): string;
  /** As its administrator would, while it runs. */
  changeMasterPassword(password: string): void;
}

/**
 * Restores the limits that the tests' own settings lift. Each TLS session then keeps one of 100
 * login processes.
 */
export const stockLimits = [
  'service imap-login {',
  'service_count = 1',
  '}',
  'service imap {',
  'process_limit = 1024',
  '}',
];

const program = '/usr/sbin/dovecot';

/**
 * Two paths are compiled into Dovecot, and no setting moves them. In our unpacked copy they are
 * made relative, at the same length, so that they lead through the link `dist` in its folder.
 */
function relocate(root: string): void {
  const library = realpathSync(join(root, 'usr/lib/dovecot/libdovecot.so.0'));
  const before = readFileSync(library, 'latin1');
  const after = before.replace(/\/usr\/(?=(bin\/doveconf|lib\/dovecot\/modules)\0)/g, 'dist/');
  if (after === before) return;
  writeFileSync(`${library}.${process.pid}`, after, 'latin1');
  renameSync(`${library}.${process.pid}`, library);
}

function makeCertificate(folder: string, root: string): string {
  const key = '-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key.pem';
  const name = '-subj /CN=Dovecot -addext subjectAltName=IP:127.0.0.1';
  const request = `req -x509 -days 2 ${key} ${name} -out certificate.pem`;
  // Where the system lacks it, it was unpacked with Dovecot, which depends on it.
  const openssl = findOnPath('openssl') ?? join(root, 'usr/bin/openssl');
  execFileSync(openssl, request.split(' '), { cwd: folder, stdio: 'pipe' });
  return readFileSync(join(folder, 'certificate.pem'), 'utf8');
}

function makeFolder(root: string): string {
  const folder = mkdtempSync(join(tmpdir(), 'mailwarden-dovecot-'));
  chmodSync(folder, 0o755);
  symlinkSync(join(root, 'usr'), join(folder, 'dist'));
  mkdirSync(join(folder, 'mail'));
  handOver(join(folder, 'mail'));
  return folder;
}

/** A real IMAP server on loopback. `settings` are lines that override its configuration. */
export async function startDovecot(settings: string[] = []): Promise<Dovecot | null> {
  const root = provideDebianPackage('dovecot-imapd');
  if (!root) return null;
  if (root !== '/') relocate(root);
  const folder = makeFolder(root);
  const certificate = makeCertificate(folder, root);
  const [port, tlsPort] = await Promise.all([findFreePort(), findFreePort()]);
  const master = { user: 'master', password: randomUUID() };
  const secret = randomUUID();
  const passwordOf = (address: string): string => `${secret}-${address}`;

  const libraries = libraryPathFor(join(root, program));
  const own = configureDovecot({
    folder,
    libraries,
    port,
    tlsPort,
    owner: mailOwner(),
    passwordOf,
  });
  const changeMasterPassword = (password: string): void =>
    writeFileSync(join(folder, 'masters'), `${master.user}:{PLAIN}${password}\n`);
  changeMasterPassword(master.password);
  writeFileSync(join(folder, 'test.conf'), [own, ...settings, ''].join('\n'));
  const { stall, stop } = await startDaemon({
    program: join(root, program),
    args: ['-F', '-c', join(folder, 'test.conf')],
    folder,
    probe: () => answersTo(port, ''),
  });
  const mailbox = (address: string): DovecotMailbox => openMailbox(join(folder, 'mail', address));
  return {
    host: '127.0.0.1',
    port,
    tlsPort,
    certificate,
    master,
    passwordOf,
    mailbox,
    readLog: () => readFileSync(join(folder, 'log'), 'utf8'),
    changeMasterPassword,
    stall,
    stop,
  };
}
