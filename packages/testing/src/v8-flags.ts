/**
 * For a Node process that a test starts. It ends long before optimising most of PGlite's code has
 * paid for itself, so V8 is told to optimise only what stays hot.
 */
export const shortRunFlags = ['--wasm-tiering-budget=300000000'];
