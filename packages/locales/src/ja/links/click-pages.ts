import type { clickPages as english } from '../../en/links/click-pages.ts';
import type { Translation } from '../../translation.ts';

export const clickPages: Translation<typeof english> = {
  warning: {
    title: 'このリンクにご注意ください',
    text: '偽のサイトの可能性があります。確信が持てない場合は、パスワードや支払い情報を入力しないでください。',
  },
  blocked: {
    title: 'このリンクはブロックされました',
    text: '組織により危険なリンクと判断されています。以前に開いた場合は、ヘルプデスクに連絡してください。',
  },
  handOff: {
    title: 'このリンクを分離環境で開きます',
    text: 'ページはお使いの端末ではなく、リモートのブラウザーで実行されます。',
  },
  reported: {
    title: 'ご報告ありがとうございます',
    text: 'セキュリティ担当者がこのリンクを確認します。このページは閉じてかまいません。',
  },
  damaged: {
    title: 'この URL を復号できません',
    text: 'リンクが途中で切れているか、変更されています。元のメールから開き直してください。',
  },
  unavailable: {
    title: '現在このリンクを確認できません',
    text: '1分ほど待ってからページを再読み込みしてください。',
  },
  leadsTo: 'リンク先',
  reasons: {
    indicator: 'セキュリティ担当者がこのアドレスを悪意あるものと判定しました。',
    confirmedThreat: 'セキュリティ担当者が、このメールは攻撃であると確認しました。',
    threatMail: 'このリンクを含むメールは脅威の可能性があります。',
    lookAlike: 'アドレスが既知の組織のものに似せられています。',
    ipAddress: 'リンク先が IP アドレスです。正規のサイトではほとんど使われません。',
    disguisedHost: 'リンク先を隠すような形式のアドレスです。',
  },
  steps: {
    continue: 'サイトに進む',
    isolate: '分離環境で開く',
    report: 'このリンクを報告',
  },
};
