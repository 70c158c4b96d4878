const address = /[^\s@<>,;:"|()、，；]+@[^\s@<>,;:"|()、，；]+/g;

/** Finds the addresses in a text, ignoring display names, `mailto:`, quotes and brackets. */
export function findAddresses(text: string): string[] {
  const found = text.normalize('NFKC').match(address) ?? [];
  return found.map((each) => each.replace(/^'|['.]+$/g, '').toLowerCase());
}

function splitCsv(line: string, delimiter: string): string[] {
  const cell = new RegExp(
    `(?:^|${delimiter})(?: *"((?:[^"]|"")*)" *(?=${delimiter}|$)|([^${delimiter}]*))`,
    'g',
  );
  const cells = [...` ${line}`.matchAll(cell)];
  return cells.map(([, quoted, bare = '']) => quoted?.replaceAll('""', '"') ?? bare.trim());
}

/**
 * A password may hold any separator, so a line is split only at the one that follows its address.
 * A spreadsheet's own cells, which come with tabs, are taken exactly as they are.
 */
export function splitCells(line: string): string[] {
  if (line.includes('\t')) return line.split('\t');
  const [, start = '', gap = '', rest = ''] =
    /^([^@]*@[^\s,;:|]+)(\s*[,;:|]\s*|\s+)(.*)$/.exec(line.trim()) ?? [];
  const delimiter = /[,;]/.exec(start ? gap : line)?.[0];
  if (delimiter) return splitCsv(line, delimiter);
  return start ? [start, rest] : [line.trim()];
}

export interface Columns {
  address: number;
  user: number;
  password: number;
}

const titles = {
  password: /pass|pwd|mdp|パスワード/i,
  user: /user|log.?in|identifiant|utilisateur|ユーザー|ログイン/i,
  address: /mail|addr|adresse|courriel|メール|アドレス/i,
};

/** The column index of each value in a header line, or -1. Null for a line that is not a header. */
export function readHeading(cells: string[]): Columns | null {
  if (cells.some((cell) => /@|\w\.\w/.test(cell))) return null;
  const password = cells.findIndex((cell) => titles.password.test(cell));
  const find = (title: RegExp, taken = password): number =>
    cells.findIndex((cell, index) => index !== password && index !== taken && title.test(cell));
  const address = find(titles.address);
  const user = find(titles.user, address);
  if (address >= 0) return { address, user, password };
  return user >= 0 ? { address: user, user: -1, password } : null;
}
