// Runs before the other containers, so that `docker compose up` needs no preparation and no two
// sites share a secret. It is plain JavaScript, since the image runs it as it is.
import { randomBytes } from 'node:crypto';
import { existsSync, renameSync, writeFileSync } from 'node:fs';

const { POSTGRES_PASSWORD, POSTGRES_PASSWORD_FILE, MAILWARDEN_SECRET, MAILWARDEN_SECRET_FILE } =
  process.env;

/** @param {string} path @param {string | undefined} given */
function write(path, given) {
  writeFileSync(`${path}.new`, `${given || randomBytes(32).toString('hex')}\n`, {
    mode: 0o600,
    flush: true,
  });
  renameSync(`${path}.new`, path);
}

if (MAILWARDEN_SECRET && MAILWARDEN_SECRET.length < 16) {
  process.stderr.write('MAILWARDEN_SECRET must have at least 16 characters.\n');
  process.exit(1);
}

if (POSTGRES_PASSWORD || !existsSync(POSTGRES_PASSWORD_FILE))
  write(POSTGRES_PASSWORD_FILE, POSTGRES_PASSWORD);
// Never replaced, as it may be the only copy. The service prefers the variable to the file.
if (!existsSync(MAILWARDEN_SECRET_FILE)) write(MAILWARDEN_SECRET_FILE, MAILWARDEN_SECRET);
