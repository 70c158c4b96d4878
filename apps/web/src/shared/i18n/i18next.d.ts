import type { Texts } from '@mailwarden/locales';

declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'core';
    resources: { core: Texts };
  }
}
