import type { corrections as english } from '../../en/detection/corrections.ts';
import type { Translation } from '../../translation.ts';

export const corrections: Translation<typeof english> = {
  open: '判定を修正',
  verdict: '判定',
  fraudType: '詐欺の種類',
  otherFraud: 'その他',
  spamLevel: '迷惑メールのレベル',
  lowPriorityClass: '分類',
  original: '元の判定',
  effect: '受信済みのものも今後届くものも、類似のメールは同じように判定されます。',
  movesNothing: 'このメールは移動されません。',
  pullsCopies:
    '配信済みのコピーにも同じ判定が適用されます。ポリシーで自動修復がオンの場合、このメールとコピーはメールボックスから回収されます。監視モードでは提案のみ行います。',
  confirm: '脅威として確定',
  confirmed: '脅威として確定しました',
  save: '保存',
  saved: '判定を修正しました',
  withdrawn: '元の判定に戻しました',
  note: '{{time}} に {{actor}} が判定を修正しました。以下の理由は元の判定「{{original}}」に対するものです。',
  notLearned: 'メールを読み取れなかったため、この修正は類似のメールには反映されません。',
  notFullyScanned: '検査が完了していません',
  findUnscanned: '該当するメールをすべて表示',
  notFullyScannedText:
    'このメールの一部を検査できなかったため、判定に表れていない脅威が含まれている可能性があります。',
};
