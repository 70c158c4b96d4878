import type * as english from '../../en/protection/email-protection.ts';
import type { Translation } from '../../translation.ts';

export const emailProtection: Translation<typeof english.emailProtection> = {
  sections: {
    antimalware: {
      title: 'マルウェアを含むメールの処理',
      text: 'このポリシーは、許可リストの送信者にも適用されます。',
    },
    antiphishing: {
      title: 'フィッシングメールの処理',
      text: '訓練の送信者に指定した場合を除き、このポリシーは許可リストの送信者にも適用されます。',
    },
    antispearphishing: {
      title: '標的型攻撃メールの処理',
      text: '詐欺の種類ごとにポリシーを設定します。保護する人とドメインは、全般設定で指定します。',
    },
    antispam: {
      title: '迷惑メールと詐欺メールの処理',
      text: 'レベルが高いほど判定は確実です。許可リストの送信者には適用されません。',
    },
    classification: {
      title: '低優先度メールの処理',
      text: '無害な一斉配信メールの振り分け先として、Gmail のカテゴリまたはフォルダを選びます。許可リストの送信者には適用されません。',
    },
  },
  names: {
    otherFraud: 'その他の標的型攻撃',
    lowSpam: '迷惑度：低',
    mediumSpam: '迷惑度：中',
    highSpam: '迷惑度：高',
  },
  meanings: {
    malware: '有害なプログラム、またはそれを仕込むためのファイルです。',
    phishing: 'パスワードやカード番号を盗むページに誘導します。',
    banking: '別の口座への振込を求めます。',
    ceo: '経営者を装い、至急の送金を求めます。',
    giftCard: 'ギフトカードの購入とコードの送付を求めます。',
    lawyer: '弁護士を装い、機密案件を持ちかけます。',
    payroll: '給与の振込先の変更を求めます。',
    tax: '従業員の税務書類を求めます。',
    initialContact: '詐欺の下準備として、返信だけを求めます。',
    otherFraud: '上記のどれにも当てはまらないなりすましです。',
    lowSpam: '迷惑メールの可能性があります。',
    mediumSpam: '迷惑メールの可能性が高いメールです。',
    highSpam: 'ほぼ確実に迷惑メールです。',
    scam: '当選、遺産、脅迫などを口実に金銭を求めます。',
    newsletter: '配信停止ができるお知らせや広告です。',
    social: 'SNS からの通知です。',
    travel: '予約、チケット、旅程の案内です。',
  },
  categories: {
    CATEGORY_PERSONAL: 'メイン',
    CATEGORY_SOCIAL: 'ソーシャル',
    CATEGORY_PROMOTIONS: 'プロモーション',
    CATEGORY_UPDATES: '新着',
    CATEGORY_FORUMS: 'フォーラム',
  },
  toCategory: 'Gmail のカテゴリ：{{category}}',
  toFolder: '「{{folder}}」に移動',
  action: 'アクション',
  folder: 'フォルダ名',
  invalidFolder:
    '\\ * % を含まない任意のフォルダ名を入力してください。受信トレイ、迷惑メール、ゴミ箱には専用のアクションがあります。',
  hardDeleteWarning: '完全に削除したメールは、判定が誤りでも元に戻せません。',
  hardDeleteWord: '削除',
  typeToConfirm: '確認のため「{{word}}」と入力してください',
  hardDeleteStarts:
    '次のポリシーにより新着メールが完全に削除され、元に戻せなくなります：{{policies}}',
  hardDeleteUnknown:
    'ポリシーを読み込めませんでした。新着メールを完全に削除するポリシーが含まれている可能性があります。',
  stripNote: '元に戻せるよう、元のメールは {{days}} 日間保管されます。',
  autoRemediation: '自動修復',
  autoRemediationIs: {
    on: '自動修復：オン',
    off: '自動修復：オフ',
  },
  autoRemediationHint:
    '自動修復をオンにすると、新しいインジケーターや確定した脅威に該当する配信済みメールにもポリシーが適用されます。完全な削除は行わず、代わりにゴミ箱に移動します。監視モードの場合、対象が非常に多い場合、1 つのインジケーターが無関係な多数の差出人に一致する場合は、承認を待ちます。',
};

export const decision: Translation<typeof english.decision> = {
  title: '受信時の決定',
  grounds: {
    blockList: '送信者がブロックリストの {{entry}} に一致しました。',
    allowList: '送信者が許可リストの {{entry}} に一致しました。',
    falsePositiveProtection:
      '誤検知保護：プロバイダーは迷惑メールに振り分けましたが、正常なメールで、送信者も確認できています。',
    none: '正常なメールに適用されるポリシーはありません。',
    policy: 'ポリシー「{{policy}}」による決定です。',
  },
  autoRemediation: 'このポリシーでは自動修復がオンでした。',
  unconfirmed:
    '{{entry}} は許可リストにありましたが、SPF と DKIM のどちらでも送信者を確認できませんでした。',
  notCovered: '{{entry}} は許可リストにありましたが、このケースは対象外です。',
  entryGone: 'このエントリは、その後期限切れになったか削除されました。',
  outcomes: {
    monitoring: '保護モードであれば適用されるアクションです。メールは変更されていません。',
    protection:
      'メールボックスで行われた処理はタイムラインに表示されます。インポートしたメールや過去分の取り込みにはポリシーは実行されません。',
  },
  open: '設定：{{page}}',
};
