import type { Area } from '@mailwarden/locales';
import type { ComponentType } from 'react';
import { loadTexts } from '../../../shared/i18n/language.ts';
import type { PageName } from '../../../shared/navigation/pages.ts';

export type LoadComponent = () => Promise<ComponentType>;
export type PageLoaders = Partial<Record<PageName, LoadComponent>>;

/** Loads a page's code together with the translations of the areas that it shows. */
export function lazyPage<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
  name: Name,
  ...areas: Area[]
): LoadComponent {
  return async () => {
    const [module] = await Promise.all([load(), loadTexts(...areas)]);
    return module[name];
  };
}
