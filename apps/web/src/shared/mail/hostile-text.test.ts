import { expect, test } from 'vitest';
import { reveal, toPunycode } from './hostile-text.ts';

test.each([
  ['invoice\u202efdp.exe', 'invoice⟨U+202E⟩fdp.exe'],
  ['pay\u200bpal', 'pay⟨U+200B⟩pal'],
  ['請求書 👩‍💻', '請求書 👩‍💻'],
])('reveals %j', (text, shown) => {
  expect(reveal(text)).toBe(shown);
});

test.each([
  ['bank.example', 'bank.example'],
  ['bаnk.example', 'xn--bnk-6cd.example'],
  ['bänk.example/other.example', 'bänk.example/other.example'],
])('spells %s', (domain, shown) => {
  expect(toPunycode(domain)).toBe(shown);
});
