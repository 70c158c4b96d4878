import unhomoglyph from 'unhomoglyph';

/** Reduces a name to how it looks, so that `pаypa1`, `päypal` and `PayPal` come out the same. */
export function skeleton(name: string): string {
  const bare = name
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]|\p{Cf}/gu, '')
    .toLowerCase();
  // Unicode's table reads `1` as `l` and `m` as `rn`, but knows nothing of `vv` or a capital `i`.
  return unhomoglyph(bare).toLowerCase().replaceAll('vv', 'w').replaceAll('i', 'l');
}
