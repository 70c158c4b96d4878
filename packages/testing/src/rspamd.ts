import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type RunningDaemon, startDaemon } from './daemon.ts';
import { findFreePort } from './ports.ts';
import { isRoot } from './programs.ts';
import { provideDebianPackage } from './unpacked-packages.ts';

const program = '/usr/bin/rspamd';
/** Only these plug-ins are loaded. The others ask DNS or a server, or need Redis. */
const offlinePlugins = [
  'forged_recipients',
  'maillist',
  'mid',
  'mime_types',
  'phishing',
  'settings',
];

interface RspamdOptions {
  workers?: number;
  /** Loads every domain ending instead of three, which adds seconds to the start. */
  isComplete?: boolean;
  /** Compiles its patterns in the background after the start, as a real installation does. */
  usesHyperscan?: boolean;
  /** A Redis server on loopback, which switches Bayes on. */
  redisPort?: number;
}

/** The stock rules and scores, without their addresses of remote lists. */
function copyRules(root: string, folder: string): void {
  const rules = join(folder, 'conf');
  cpSync(join(root, 'etc/rspamd'), rules, {
    recursive: true,
    filter: (path) => !/(?:local|override)\.d\/.|\.(?:local|override)$/.test(path),
  });
  for (const name of readdirSync(join(rules, 'modules.d'))) {
    const path = join(rules, 'modules.d', name);
    const isKept = [...offlinePlugins, 'chartable', 'regexp'].includes(name.replace('.conf', ''));
    const text = isKept ? readFileSync(path, 'utf8') : '';
    writeFileSync(
      path,
      text.replace(/^.*https?:\/\/.*$/gm, '').replace(/(phishtank_enabled) = true/, '$1 = false'),
    );
  }
  mkdirSync(join(folder, 'plugins'));
  for (const plugin of offlinePlugins) {
    cpSync(
      join(root, `usr/share/rspamd/plugins/${plugin}.lua`),
      join(folder, `plugins/${plugin}.lua`),
    );
  }
}

function mainSettings(port: number, options: RspamdOptions): string {
  const { workers = 1, usesHyperscan = false, redisPort } = options;
  return `
    .include "$CONFDIR/common.conf"
    ${redisPort ? `redis { servers = "127.0.0.1:${redisPort}"; }` : ''}
    options {
      .include "$CONFDIR/options.inc"
      .include(priority=10) "$CONFDIR/offline.inc"
      disable_hyperscan = ${!usesHyperscan};
      disable_monitoring = true;
    }
    logging { type = "console"; level = "error"; }
    worker "${redisPort ? 'controller' : 'normal'}" {
      bind_socket = "127.0.0.1:${port}";
      count = ${workers};
      secure_ip = "127.0.0.1";
    }
`;
}

/** A real Rspamd on loopback, from a private configuration with every outside call off. */
export async function startRspamd(
  options: RspamdOptions = {},
): Promise<(RunningDaemon & { url: string }) | null> {
  const root = provideDebianPackage('rspamd');
  if (!root) return null;
  const folder = mkdtempSync(join(tmpdir(), 'mailwarden-rspamd-'));
  const [conf, share] = [join(folder, 'conf'), join(root, 'usr/share/rspamd')];
  const port = await findFreePort();
  copyRules(root, folder);
  writeFileSync(join(conf, 'rspamd.conf'), mainSettings(port, options));
  // Should a rule still ask DNS, its one name server is an unused port on loopback.
  const dns = `dns { nameserver = ["127.0.0.1:${await findFreePort()}"]; retransmits = 1; }`;
  writeFileSync(join(conf, 'endings.dat'), 'com\nexample\ntest\n');
  const endings = options.isComplete ? '' : 'url_tld = "$CONFDIR/endings.dat";';
  writeFileSync(join(conf, 'offline.inc'), `filters = "chartable,regexp";\n${dns}\n${endings}\n`);
  if (!options.redisPort) writeFileSync(join(conf, 'statistic.conf'), '# No Bayes.\n');

  const places = {
    CONFDIR: conf,
    LOCAL_CONFDIR: conf,
    DBDIR: folder,
    RUNDIR: folder,
    LOGDIR: folder,
    PLUGINSDIR: join(folder, 'plugins'),
    SHAREDIR: share,
    RULESDIR: join(share, 'rules'),
    LUALIBDIR: join(share, 'lualib'),
    WWWDIR: join(share, 'www'),
  };
  const variables = Object.entries(places).map(([name, path]) => `--var=${name}=${path}`);
  const url = `http://127.0.0.1:${port}`;
  const daemon = await startDaemon({
    program: join(root, program),
    args: [
      '--no-fork',
      ...(isRoot ? ['--insecure'] : []),
      '-c',
      join(conf, 'rspamd.conf'),
      ...variables,
    ],
    folder,
    probe: async () => (await fetch(`${url}/ping`)).text(),
  });
  return { ...daemon, url };
}
