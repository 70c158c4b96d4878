import { createSystem, defaultBaseConfig, defineConfig } from '@chakra-ui/react';
import * as chakra from '@chakra-ui/react/theme';
import { chakraRecipes, chakraSlotRecipes } from './chakra-recipes.ts';
import { recipes, slotRecipes } from './recipes.ts';
import { semanticTokens, tokens } from './tokens.ts';

/** Chakra's default theme, without the recipes of the components that the console never draws. */
const foundation = defineConfig({
  preflight: true,
  cssVarsPrefix: chakra.cssVarsPrefix,
  cssVarsRoot: chakra.cssVarsRoot,
  globalCss: chakra.globalCss,
  theme: {
    breakpoints: chakra.breakpoints,
    keyframes: chakra.keyframes,
    tokens: chakra.tokens,
    semanticTokens: chakra.semanticTokens,
    textStyles: chakra.textStyles,
    layerStyles: chakra.layerStyles,
    animationStyles: chakra.animationStyles,
    recipes: chakraRecipes,
    slotRecipes: chakraSlotRecipes,
  },
});

export const hornet = createSystem(defaultBaseConfig, foundation, {
  theme: { tokens, semanticTokens, recipes, slotRecipes },
  globalCss: {
    body: { bg: 'bg.canvas', color: 'fg', fontSize: 'sm' },
    time: { fontVariantNumeric: 'tabular-nums' },
    '*': { fontFeatureSettings: 'normal' },
    ':focus-visible': { outline: '2px solid', outlineColor: 'accent.focusRing' },
  },
});
