import type { texts as english } from '../../en/detection/index.ts';
import type { Translation } from '../../translation.ts';
import { reasons } from '../reasons.ts';
import { corrections } from './corrections.ts';
import { indicators } from './indicators.ts';

export const texts: Translation<typeof english> = {
  reasons,
  corrections,
  indicators,
  errors: {
    NOT_INDICATOR_LIST: 'リストとして読み取れません。テキストまたは CSV 形式で保存してください。',
    INDICATOR_COLUMN_UNCLEAR:
      '読み取る列を特定できません。対象の列に「indicator」という見出しを付け、引用符の閉じ忘れがないか確認してください。',
    TOO_MANY_INDICATORS: '1 つのリストは 50,000 件までです。ファイルを分割してください。',
  },
  auditActions: {
    verdicts: {
      corrected: '判定の修正',
    },
    indicators: {
      added: '悪意ありとして登録',
      imported: 'インジケーターのインポート',
      removed: 'インジケーターの削除',
    },
  },
};
