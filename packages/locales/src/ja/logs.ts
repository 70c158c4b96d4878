import type { logs as english } from '../en/logs.ts';
import type { Translation } from '../translation.ts';

export const logs: Translation<typeof english> = {
  search: '検索',
  period: '期間',
  refresh: '更新',
  periods: {
    '1h': '過去 1 時間',
    '4h': '過去 4 時間',
    '1d': '過去 24 時間',
    '7d': '過去 7 日間',
    '30d': '過去 30 日間',
    '90d': '過去 90 日間',
  },
  useCommas: 'いずれかの値で検索するには、key:a,b のようにカンマで区切ります',
  knownKeys: '使用できる条件: {{keys}}',
  knownValues: '使用できる値: {{values}}',
  widen: '過去 90 日間を検索',
  clearSearch: '検索条件をクリア',
};
