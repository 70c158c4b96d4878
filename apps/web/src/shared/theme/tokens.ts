import { defineSemanticTokens, defineTokens } from '@chakra-ui/react';
import type { Verdict } from '@mailwarden/domain';

const japanese = '"Hiragino Sans", "Yu Gothic UI", Meiryo, "Noto Sans JP", "Noto Sans CJK JP"';
const sans = { value: `"Inter Variable", ${japanese}, system-ui, sans-serif` };

export const tokens = defineTokens({
  fonts: {
    body: sans,
    heading: sans,
    mono: { value: `ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", ${japanese}, monospace` },
  },
  colors: {
    gray: {
      50: { value: '#f6f7f9' },
      100: { value: '#eef0f4' },
      200: { value: '#e0e4ea' },
      300: { value: '#c9cfd9' },
      400: { value: '#9ba4b4' },
      500: { value: '#667085' },
      600: { value: '#515b6d' },
      700: { value: '#394150' },
      800: { value: '#272d39' },
      900: { value: '#1b202a' },
      950: { value: '#13171e' },
    },
  },
  sizes: { topBar: { value: '48px' }, row: { value: '34px' } },
});

const inEachScheme = (light: string, dark: string) => ({ value: { _light: light, _dark: dark } });

/** A full Chakra palette from one of its hues, with text at 4.5:1 or better in both schemes. */
const palette = (hue: string) => ({
  fg: inEachScheme(`{colors.${hue}.${hue === 'gray' ? 600 : 700}}`, `{colors.${hue}.300}`),
  subtle: inEachScheme(`{colors.${hue}.100}`, `{colors.${hue}.${hue === 'gray' ? 800 : 900}}`),
  muted: inEachScheme(`{colors.${hue}.200}`, `{colors.${hue}.800}`),
  emphasized: inEachScheme(`{colors.${hue}.300}`, `{colors.${hue}.700}`),
  border: inEachScheme(`{colors.${hue}.300}`, `{colors.${hue}.700}`),
  solid: inEachScheme(`{colors.${hue}.700}`, `{colors.${hue}.400}`),
  contrast: inEachScheme('white', 'black'),
  chart: inEachScheme(`{colors.${hue}.${hue === 'gray' ? 400 : 500}}`, `{colors.${hue}.500}`),
  focusRing: { value: '{colors.accent.focusRing}' },
});

/** Each verdict has one colour, wherever it is shown. Legit mail is grey. */
const verdictPalettes = {
  legit: palette('gray'),
  lowPriority: palette('cyan'),
  spam: palette('yellow'),
  scam: palette('orange'),
  phishing: palette('red'),
  spearPhishing: palette('purple'),
  // Malware's bars are next to phishing's, so they must differ in lightness as well as hue.
  malware: { ...palette('pink'), chart: inEachScheme('{colors.pink.800}', '{colors.pink.300}') },
} satisfies Record<Verdict, unknown>;

export const semanticTokens = defineSemanticTokens({
  colors: {
    ...verdictPalettes,
    danger: palette('red'),
    warning: palette('orange'),
    success: palette('green'),
    neutral: palette('gray'),
    accent: {
      solid: inEachScheme('#3553d1', '#4463e0'),
      contrast: { value: 'white' },
      fg: inEachScheme('#2d47b8', '#a5b8ff'),
      subtle: inEachScheme('#ebefff', '#1b2342'),
      muted: inEachScheme('#d9e1ff', '#252f5c'),
      emphasized: inEachScheme('#bccaff', '#32407d'),
      border: inEachScheme('#bccaff', '#32407d'),
      chart: inEachScheme('#5873e8', '#5873e8'),
      focusRing: inEachScheme('#3553d1', '#8da4ff'),
    },
    gray: { focusRing: { value: '{colors.accent.focusRing}' } },
    bg: {
      DEFAULT: inEachScheme('white', '{colors.gray.950}'),
      canvas: inEachScheme('{colors.gray.50}', '#0d1015'),
      subtle: inEachScheme('{colors.gray.50}', '{colors.gray.900}'),
      muted: inEachScheme('{colors.gray.100}', '{colors.gray.800}'),
    },
    fg: {
      DEFAULT: inEachScheme('{colors.gray.900}', '{colors.gray.100}'),
      subtle: inEachScheme('{colors.gray.500}', '{colors.gray.400}'),
      error: { value: '{colors.danger.fg}' },
      warning: { value: '{colors.warning.fg}' },
      success: { value: '{colors.success.fg}' },
    },
  },
  radii: { l1: { value: '4px' }, l2: { value: '6px' }, l3: { value: '8px' } },
});
