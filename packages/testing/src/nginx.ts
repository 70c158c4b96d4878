import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { answersTo, startDaemon } from './daemon.ts';
import { findOnPath } from './programs.ts';
import { provideDebianPackage } from './unpacked-packages.ts';

export interface Nginx {
  /** Self-signed, for 127.0.0.1. */
  certificate: string;
  stop(): Promise<void>;
}

const temporaryPaths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
  .map((kind) => `${kind}_temp_path ${kind};`)
  .join(' ');

/** A real nginx, which ends TLS on that port of loopback and handles requests by `directives`. */
export async function startNginx(port: number, directives: string): Promise<Nginx | null> {
  const root = provideDebianPackage('nginx');
  const openssl = findOnPath('openssl');
  if (!root || !openssl) return null;
  const folder = mkdtempSync(join(tmpdir(), 'mailwarden-nginx-'));
  const key = '-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem';
  const request = `req -x509 -days 2 ${key} -subj /CN=nginx -addext subjectAltName=IP:127.0.0.1 -out site.pem`;
  execFileSync(openssl, request.split(' '), { cwd: folder, stdio: 'pipe' });
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {}
    http {
      access_log off; ${temporaryPaths}
      server {
        listen 127.0.0.1:${port} ssl; ssl_certificate site.pem; ssl_certificate_key key.pem;
        ${directives}
      }
    }`,
  );
  const { stop } = await startDaemon({
    program: join(root, 'usr/sbin/nginx'),
    args: ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'],
    folder,
    probe: () => answersTo(port, 'GET / HTTP/1.0\r\n\r\n'),
  });
  return { certificate: readFileSync(join(folder, 'site.pem'), 'utf8'), stop };
}
