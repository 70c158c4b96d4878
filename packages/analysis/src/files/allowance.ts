/** What may still be unpacked. One serves a whole message, so many files cost no more than one. */
export interface Allowance {
  files: number;
  bytes: number;
}
