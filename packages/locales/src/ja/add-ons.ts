import type { addOns as english } from '../en/add-ons.ts';
import type { Translation } from '../translation.ts';

export const addOns: Translation<typeof english> = {
  names: {
    t2i: '脅威インテリジェンスと調査',
    rbi: 'リモートブラウザー分離',
  },
  locked: 'アドオンが必要',
  needed: 'このページを利用するにはアドオンの契約が必要です。',
  learnMore: 'このアドオンについて',
  loadFailed: 'アドオンを読み込めなかったため、一部のページを開けない場合があります。',
};
