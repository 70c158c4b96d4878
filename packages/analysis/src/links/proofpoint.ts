const runLengths = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const shortestRun = 2;

function decodeVersion2(encoded: string): string | null {
  const escaped = encoded.replaceAll('-', '%').replaceAll('_', '/');
  return new URLSearchParams(`u=${escaped.replace(/[&+]/g, encodeURIComponent)}`).get('u');
}

/** Each `*` stands for one of the bytes after the body, and `**X` for a run of them. */
function decodeVersion3(link: string): string | null {
  const start = link.indexOf('/v3/__') + '/v3/__'.length;
  const end = link.lastIndexOf('__;');
  if (end < start) return null;
  const bytes = Buffer.from(link.slice(end + '__;'.length).split('!')[0] ?? '', 'base64url');
  let used = 0;
  const pieces = link
    .slice(start, end)
    .split(/(\*\*[\w-]|\*)/)
    .map((piece, index) => {
      if (index % 2 === 0) return Buffer.from(piece);
      const length = piece === '*' ? 1 : runLengths.indexOf(piece.charAt(2)) + shortestRun;
      used += length;
      return bytes.subarray(used - length, used);
    });
  if (used > bytes.length) return null;
  // Proofpoint sometimes writes the scheme with a single slash.
  return Buffer.concat(pieces)
    .toString()
    .replace(/^(https?:\/)(?!\/)/i, '$1/');
}

/** `link` is the address as written: parsing would escape characters of a version 3 body. */
export function proofpointTarget({ pathname, searchParams }: URL, link: string): string | null {
  if (pathname.startsWith('/v3/__')) return decodeVersion3(link);
  const encoded = searchParams.get('u');
  if (pathname.startsWith('/v2/')) return encoded && decodeVersion2(encoded);
  return pathname.startsWith('/v1/') ? encoded : null;
}
