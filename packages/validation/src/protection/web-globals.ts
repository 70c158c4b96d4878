interface WebGlobals {
  TextDecoder: new (
    encoding: string,
    options: { fatal: boolean },
  ) => { decode(bytes: Uint8Array, options?: { stream: boolean }): string };
}

/** Globals that browsers and Node both have. This package is compiled with the types of neither. */
export const web = globalThis as unknown as WebGlobals;
