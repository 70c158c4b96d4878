import type { ReasonCode } from '@mailwarden/validation';

export const reasons: Record<ReasonCode, string> = {
  nothingSuspicious: '送信者、リンク、添付ファイルに不審な点は見つかりませんでした。',
  authenticated: '{{domain}} から送信されたメールであることを、受信サーバーが確認しました。',
  dmarcFailed:
    '{{domain}} からのメールを名乗っていますが、送信ドメイン認証（DMARC）に失敗しました。',
  spfFailed:
    '{{domain}} からのメールを名乗っていますが、許可されていないサーバーから送信されています（SPF）。',
  ownDomainSpoofed:
    '自組織のドメイン {{domain}} を名乗っていますが、送信ドメイン認証に失敗しました。',
  brandSpoofed:
    '{{brand}} のドメイン {{domain}} を名乗っていますが、送信ドメイン認証（DMARC）に失敗しました。',
  lookAlikeSender: '送信者のドメイン {{domain}} は {{imitated}} に似ていますが、別のドメインです。',
  displayNameAddress:
    '送信者名には {{shown}} と表示されていますが、実際のアドレスは {{address}} です。',
  displayNameBrand:
    '{{brand}} を名乗っていますが、{{address}} は同社のものとして確認できないアドレスです。',
  impersonation:
    '組織内の {{name}} さんの名前を使っていますが、外部のアドレス {{address}} から送信されています。',
  replyToDiverted: '返信は送信者の {{address}} ではなく、{{replyTo}} に届くよう設定されています。',
  asksAvailability:
    '本題の前に相手の反応を探る、詐欺によくある表現が含まれています：「{{phrase}}」',
  asksBankChange: '振込先の変更を伝える内容です：「{{phrase}}」',
  asksGiftCards: 'ギフトカードの購入を求めています：「{{phrase}}」',
  asksPayrollChange: '給与の振込先の変更を求めています：「{{phrase}}」',
  asksTaxDocuments: '税務書類の送付を求めています：「{{phrase}}」',
  asksTransfer: '送金を求めています：「{{phrase}}」',
  invokesLawyer: '機密案件や支払いに関して、弁護士の名を持ち出しています：「{{phrase}}」',
  asksSecrecy: '周囲への確認をさせないようにする表現が含まれています：「{{phrase}}」',
  asksCredentials: 'リンク先でのログインや情報の入力を促しています：「{{phrase}}」',
  linkTextMismatch: '{{shown}} と表示されているリンクの実際のリンク先は {{actual}} です。',
  linkHidesHost: 'URL の先頭を {{shown}} に見せかけて、実際のリンク先 {{actual}} を隠しています。',
  linkToIpAddress: 'リンク先がドメイン名ではなく、IP アドレス {{ip}} になっています。',
  lookAlikeLink: 'リンク先の {{domain}} は {{imitated}} に似ていますが、別のサイトです。',
  executableAttachment:
    '添付ファイル {{filename}} は、開くとプログラムが実行されるおそれがあります。',
  disguisedAttachment:
    '添付ファイル {{filename}} は文書に見せかけていますが、実際にはプログラムを実行できる .{{extension}} ファイルです。',
  programAsDocument: '添付ファイル {{filename}} は文書のような名前ですが、中身はプログラムです。',
  advanceFeeOffer:
    '思いがけない大金を持ちかける、前払い詐欺によくある内容です：「{{promise}}」「{{detail}}」',
  spamWording: '迷惑メールによくある表現が含まれています：「{{phrases}}」',
  unconfirmedBulk: '一斉配信されたメールですが、送信元を確認できません。',
  bulkMail: '{{header}} ヘッダーから、メールマガジンなどの一斉配信メールと判断しました。',
};
