/** What may still be unpacked. A whole message shares one allowance, however many files it has. */
export interface Allowance {
  files: number;
  bytes: number;
}
