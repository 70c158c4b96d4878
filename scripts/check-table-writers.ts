// Fails when the service writes a table outside the module whose `tables.ts` declares it.
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';

const root = 'apps/service/src';
/** Tests and migrations may write any table. */
const exempt = /\.test\.ts$|(^|\/)testing\/|\/migrations\//;
const builderWrites = /\.(?:insertInto|updateTable|deleteFrom|mergeInto|replaceInto)\(\s*'(\w+)/g;
const sqlWrites = /\b(?:insert\s+into|update|delete\s+from|merge\s+into|truncate)\s+(\w+)/gi;

const toSnakeCase = (name: string): string => name.replace(/[A-Z]/g, '_$&').toLowerCase();
const ownerOf = (path: string): string => /^modules\/([^/]+)/.exec(path)?.[1] ?? 'platform';

const files = readdirSync(root, { recursive: true, encoding: 'utf8' })
  .map((path) => path.replaceAll(sep, '/'))
  .filter((path) => path.endsWith('.ts') && !exempt.test(path))
  .map((path) => ({
    path,
    code: readFileSync(join(root, path), 'utf8').replace(/\/\*.*?\*\/|^\s*\/\/.*?$/gms, ''),
  }));

const faults: string[] = [];
const owners = new Map<string, string>();
for (const { path, code } of files.filter((file) => file.path.endsWith('/tables.ts'))) {
  const [, indent = '', members = ''] =
    /^( *)(?:export )?interface Tables \{$(.*)/ms.exec(code) ?? [];
  for (const [, name = ''] of members.matchAll(new RegExp(`^${indent}  (\\w+):`, 'gm'))) {
    const table = toSnakeCase(name);
    if (owners.has(table))
      faults.push(`${path} declares ${table}, which belongs to ${owners.get(table)}`);
    else owners.set(table, ownerOf(path));
  }
}

for (const { path, code } of files) {
  for (const [, name = ''] of [...code.matchAll(builderWrites), ...code.matchAll(sqlWrites)]) {
    const table = toSnakeCase(name);
    const owner = owners.get(table);
    if (owner && owner !== ownerOf(path))
      faults.push(`${path} writes ${table}, which belongs to ${owner}`);
  }
}

console.log(faults.join('\n') || `Each of ${owners.size} tables has one writing module.`);
if (faults.length > 0) process.exitCode = 1;
