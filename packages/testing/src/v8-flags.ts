/** For a short-lived process: optimising PGlite's WebAssembly costs it more than it ever gains. */
export const shortLivedFlags = ['--no-wasm-tier-up', '--no-wasm-dynamic-tiering'];
