import { defaultThemeConfig } from '@chakra-ui/react/theme';
import type { Plugin, Rolldown } from 'vite';
import { chakraRecipes, chakraSlotRecipes } from '../src/shared/theme/chakra-recipes.ts';

const known = { ...defaultThemeConfig.theme?.recipes, ...defaultThemeConfig.theme?.slotRecipes };
const inTheme = { ...chakraRecipes, ...chakraSlotRecipes };

/** A Chakra component asks the theme for its recipe with `{ key: "name" }`. */
function recipesAskedBy(chunk: Rolldown.OutputChunk): string[] {
  return Object.entries(chunk.modules)
    .filter(([id]) => id.includes('/@chakra-ui/react/dist/esm/components/'))
    .flatMap(([, { code }]) => code?.match(/(?<=\bkey: ")\w+/g) ?? []);
}

/** A component whose recipe is not in the theme is drawn unstyled, and Chakra says nothing. */
export const requireRecipes: Plugin = {
  name: 'require-recipes',
  generateBundle(_options, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    const asked = new Set(chunks.flatMap(recipesAskedBy));
    if (asked.size === 0) this.error('Found no recipe in use: Chakra has changed how it asks.');

    const missing = [...asked].filter((name) => name in known && !(name in inTheme));
    if (missing.length === 0) return;
    this.error(`Add to src/shared/theme/chakra-recipes.ts: ${missing.join(', ')}`);
  },
};
