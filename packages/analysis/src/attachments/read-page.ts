import type { Body } from '../reading/read-body.ts';

/** What an attached HTML or SVG file would do in a browser. */
export interface Page {
  hasSignInForm: boolean;
  /** The page shows almost nothing, and redirects to another page or unpacks one. */
  redirects: boolean;
  /** Its script assembles a file and saves it, out of sight of any gateway. */
  dropsFile: boolean;
}

const leaves =
  /http-equiv\s{0,9}=\s{0,9}["']?refresh|\blocation(?:\.href)?\s{0,9}=[^=]|\blocation\.(?:replace|assign)\(|\b(?:document\.write|eval)\(\s{0,9}(?:atob|unescape|decodeURI)/i;
const dropperParts = [/\batob\(|fromCharCode/, /new (?:Blob|File)\(/, /\.click\(\)|msSave/];
/**
 * The most text that a decoy page has. Reports and saved pages run similar scripts, but have more
 * to read.
 */
const maxDecoyLength = 300;

export function readPage(html: string, { fresh, quoted, asksForPassword }: Body): Page {
  const isBare = `${fresh}${quoted}`.replace(/\s+/g, ' ').length < maxDecoyLength;
  return {
    hasSignInForm: asksForPassword,
    redirects: isBare && leaves.test(html),
    dropsFile: isBare && dropperParts.every((part) => part.test(html)),
  };
}
