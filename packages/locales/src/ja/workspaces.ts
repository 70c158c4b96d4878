import type { workspaces as english } from '../en/workspaces.ts';
import type { Translation } from '../translation.ts';

export const workspaces: Translation<typeof english> = {
  current: 'ワークスペース: {{name}}',
  title: 'ワークスペース',
  sample: 'サンプル',
  sampleNotice:
    'これはサンプルのワークスペースです。人物とメールは架空ですが、判定は実際の解析結果です。',
  leaveSample: '自分のワークスペースへ',
};
