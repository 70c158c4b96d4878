import { createSystem, defaultConfig } from '@chakra-ui/react';
import { recipes, slotRecipes } from './recipes.ts';
import { semanticTokens, tokens } from './tokens.ts';

export const hornet = createSystem(defaultConfig, {
  theme: { tokens, semanticTokens, recipes, slotRecipes },
  globalCss: {
    body: { bg: 'bg.canvas', color: 'fg', fontSize: 'sm' },
    time: { fontVariantNumeric: 'tabular-nums' },
    '*': { fontFeatureSettings: 'normal' },
    ':focus-visible': { outline: '2px solid', outlineColor: 'accent.focusRing' },
  },
});
