import type { lexicon as english } from '../en/lexicon.ts';
import type { Translation } from '../translation.ts';

export const lexicon: Translation<typeof english> = {
  intro: 'Mailwarden で使われる用語を解説します。',
  search: '用語を検索',
  contents: '目次',
  found: '該当する用語の数：',
  noMatchTitle: '該当する用語はありません',
  noMatchText: '表記を確認するか、キーワードを減らしてください。',
  topics: {
    verdicts: '判定と脅威',
    spamLevels: '迷惑メールのレベル',
    lowPriority: '低優先度メールの分類',
    gmail: 'Gmail のカテゴリ',
    fraudTypes: '詐欺の手口',
    actions: 'アクション',
    remediation: '修復',
    visits: 'クリック時保護',
    search: 'フィルターと検索',
    reportedEmails: '報告されたメール',
    reports: 'レポート',
    roles: 'ロール',
    license: 'ライセンスと保護',
    addOns: 'アドオン',
    session: 'セッション',
  },
  meanings: {
    verdicts: {
      legit: '危険な要素や迷惑な要素が見つからなかったメールです。',
      lowPriority: 'メールマガジンや通知など、害はなく急ぎでもない一斉配信メールです。',
      spam: '受信者の同意なく大量に送信されるメールです。',
      scam: '当選金、遺産、もうけ話などをかたり、先にお金を支払わせようとするメールです。',
      phishing:
        '実在の企業やサービスを装い、主にリンクを使ってパスワードや決済情報を盗もうとするメールです。',
      spearPhishing:
        '同僚、経営者、取引先になりすまして特定の人を狙うメール（スピアフィッシング）です。リンクや添付ファイルがないことも少なくありません。',
      malware: '不正なプログラムや、それをインストールさせるファイルを含むメールです。',
    },
    fraudTypes: {
      banking: '送金や、請求書の振込先口座の変更を求める手口です。',
      ceo: '経営者を装い、至急かつ内密の支払いを指示する手口です。',
      giftCard: 'ギフトカードを購入させ、そのコードを送らせる手口です。',
      lawyer: '機密案件を担当する弁護士を装い、急ぎの支払いを迫る手口です。',
      payroll: '従業員を装い、給与の振込先を変更させる手口です。',
      tax: '源泉徴収票や米国の W-2 など、従業員の税務書類を送らせて個人情報を盗む手口です。',
      initialContact:
        '「今、対応できますか」といった短いメールで反応を探る手口です。返信すると本来の要求が届きます。',
    },
    roles: {
      help_desk: 'ログとレポートを閲覧し、迷惑メールと低優先度メールを受信トレイに戻せます。',
      soc: 'ログとレポートの閲覧に加え、メールの調査、修復、インポート、エクスポート、判定の訂正を行えます。設定は変更できません。',
      reseller:
        'お客様がパートナーアクセスを許可している間、ワークスペースを管理するパートナーです。ユーザーとロールの割り当ては管理できません。',
      administrator:
        'アナリストのすべての操作に加え、ワークスペースの設定、ユーザー、ロールの割り当てを管理します。',
      'admin.vade':
        'システム全体を運用します。各ワークスペースのライセンスとアドオンを設定し、リセラーを任命します。',
    },
    addOns: {
      t2i: '詳細な調査のためのアドオンです。添付ファイルの解析、報告されたメール、開発者向けページを利用できます。ベンダー管理者がワークスペースごとに有効にします。',
      rbi: '不審なリンクをユーザーの端末から切り離して開くためのアドオンです。そこで報告された URL のログ（90 日分）を確認できます。ベンダー管理者がワークスペースごとに有効にします。',
    },
  },
  terms: {
    verdicts: {
      clean: {
        term: '安全',
        meaning:
          '危険な要素が見つからなかったファイルやリンクです。メール全体の場合は「正常」と表示します。',
      },
    },
    spamLevels: {
      spamLow: {
        term: '迷惑度：低',
        meaning: '迷惑メールの特徴がわずかにあります。必要なメールが最も紛れ込みやすいレベルです。',
      },
      spamMedium: {
        term: '迷惑度：中',
        meaning: '迷惑メールの特徴が複数あり、不要なメールである可能性が高いレベルです。',
      },
      spamHigh: { term: '迷惑度：高', meaning: 'ほぼ確実に迷惑メールです。' },
    },
    lowPriority: {
      newsletter: {
        term: 'メールマガジン・広告',
        meaning: '購読者に配信されるお知らせやキャンペーン情報です。',
      },
      social: { term: 'SNS', meaning: 'SNS からの通知です。' },
      travel: {
        term: '旅行',
        meaning: '交通機関、ホテル、旅行会社からの予約確認、旅程、案内です。',
      },
    },
    gmail: {
      gmailPersonal: {
        term: 'メイン',
        meaning: '個人間のやり取りや、ほかのタブに該当しないメールが入る Gmail のタブです。',
      },
      gmailSocial: {
        term: 'ソーシャル',
        meaning: 'SNS やメディア共有サイトからのメールが入る Gmail のタブです。',
      },
      gmailPromotions: {
        term: 'プロモーション',
        meaning: 'セールや特典などの宣伝メールが入る Gmail のタブです。',
      },
      gmailUpdates: {
        term: '新着',
        meaning: '確認メール、領収書、請求書、明細書が入る Gmail のタブです。',
      },
      gmailForums: {
        term: 'フォーラム',
        meaning: 'グループ、掲示板、メーリングリストのメールが入る Gmail のタブです。',
      },
    },
    actions: {
      noAction: {
        term: '何もしない',
        meaning: 'メールは配信された場所に残ります。判定はログに記録されます。',
      },
      move: { term: '移動', meaning: '指定したフォルダーまたはカテゴリにメールを移動します。' },
      moveToInbox: {
        term: '受信トレイに移動',
        meaning: '誤判定の場合などに、メールを受信トレイに戻します。',
      },
      moveToSpam: {
        term: '迷惑メールに移動',
        meaning: 'メールを迷惑メールフォルダーに移動します。受信者は引き続き閲覧できます。',
      },
      moveToTrash: {
        term: 'ゴミ箱に移動',
        meaning: 'メールをゴミ箱に移動します。ゴミ箱が空になるまで（通常 30 日間）は元に戻せます。',
      },
      hardDelete: {
        term: '完全に削除',
        meaning: 'メールを完全に削除します。復元、ダウンロード、解析はできなくなります。',
      },
      stripAttachment: {
        term: '添付ファイルを除去',
        meaning:
          '添付ファイルだけを取り除きます。取り消せるよう、元のメールは 30 日間保管されます。',
      },
    },
    remediation: {
      remediated: {
        term: '修復済み',
        meaning: '配信後のメールに、受信トレイからの移動などのアクションが実行された状態です。',
      },
      autoRemediated: {
        term: '自動修復済み',
        meaning:
          '配信後に脅威と判明し、Mailwarden が自動で修復した状態です。完全に削除されることはなく、取り消しも可能です。',
      },
      manuallyRemediated: {
        term: '手動修復済み',
        meaning: '担当者が修復した状態です。担当者の判断は自動処理より優先されます。',
      },
      notRemediated: { term: '未修復', meaning: '配信後、メールに何も実行されていない状態です。' },
      skipped: {
        term: 'スキップ',
        meaning: 'アクションの対象外だったため、メールをそのままにした状態です。',
      },
      failed: {
        term: '失敗',
        meaning:
          'アクションを実行できなかった状態です。メールが受信トレイに残っている可能性があります。',
      },
      pending: { term: '保留中', meaning: 'アクションを受け付け、完了を待っている状態です。' },
      timeout: {
        term: 'タイムアウト',
        meaning:
          'メールボックスから時間内に応答がなく、結果が不明な状態です。再試行の前にメールの場所を確認してください。',
      },
      remediationId: {
        term: '修復 ID',
        meaning: '1 回の修復を識別する ID です。その修復の対象となったすべてのメールに共通します。',
      },
    },
    visits: {
      timeOfClick: {
        term: 'クリック時保護',
        meaning:
          '配信後にリンク先が危険なページに変わる場合に備え、クリックされた時点でリンクを再検査します。',
      },
      visited: {
        term: 'アクセス済み',
        meaning: 'ユーザーがリンクをクリックし、警告なしでページを開きました。',
      },
      warningVisited: {
        term: '警告後にアクセス',
        meaning: '警告が表示されましたが、ユーザーはそのままページを開きました。',
      },
      warningNotVisited: {
        term: '警告後に中止',
        meaning: '警告が表示され、ユーザーはページを開きませんでした。',
      },
    },
    search: {
      criteriaKey: {
        term: '条件キー',
        meaning:
          '絞り込みの対象となる項目で、コロンの前に書きます。キーはログごとに異なり、メールログでは次のとおりです。',
      },
      value: {
        term: '値',
        meaning:
          '検索する内容で、コロンの後に書きます。大文字と小文字、アクセント記号、全角と半角は区別しません。複数の条件は AND 検索になります。',
      },
      contains: { term: '部分一致', meaning: 'コロンだけの場合は、値を含む項目を検索します。' },
      is: {
        term: '完全一致',
        meaning: 'コロンに等号を続けると、値が完全に一致する項目を検索します。',
      },
      either: {
        term: 'いずれかに一致',
        meaning: '値をカンマで区切ると OR 検索になります。同じキーを繰り返す代わりに使います。',
      },
      exclude: {
        term: '除外',
        meaning: 'キーの前にマイナス記号を付けると、一致するものを除外します。',
      },
      phrase: {
        term: 'キーワードとフレーズ',
        meaning:
          'キーのない語句は件名、差出人、受信者から検索します。二重引用符で囲むと、その語順で検索します。',
      },
      period: {
        term: '期間',
        meaning: 'ログやレポートの対象範囲です。1 時間から 90 日まで選択でき、初期値は 7 日です。',
      },
    },
    reportedEmails: {
      clusterId: {
        term: 'クラスター ID',
        meaning:
          '類似したメールのグループを識別する ID です。同じ攻撃のメールにまとめて対処できます。',
      },
      reporter: { term: '報告者', meaning: 'メールを不審なものとして報告した人です。' },
      reportedTime: {
        term: '報告日時',
        meaning: 'メールが報告された日時です。受信日時とは異なります。',
      },
      reportedBy: { term: '報告元', meaning: '報告したのが管理者かユーザーかを示します。' },
    },
    reports: {
      reportId: {
        term: 'レポート ID',
        meaning: '個々のレポートを識別する ID です。検索や問い合わせに使います。',
      },
      reportFrequency: {
        term: 'レポートの配信頻度',
        meaning:
          '定期レポートを送る間隔で、毎日、毎週（月曜日）、毎月（1 日）から選びます。ワークスペースのタイムゾーンで 7:00 に送信されます。',
      },
      addedValue: {
        term: '導入効果',
        meaning: 'メールサービスが受信トレイに配信し、Mailwarden が検出した脅威です。',
      },
    },
    roles: {
      roleMapping: {
        term: 'ロールの割り当て',
        meaning:
          'ワークスペースのロールを Mailwarden のロールに対応付けます。複数該当する場合は最上位が適用され、該当しない場合はシングルサインオンできません。特権管理者の割り当ては変更できません。',
      },
      workspaceRole: {
        term: 'ワークスペースのロール',
        meaning:
          '特権管理者やグループ管理者など、メールサービスのディレクトリ上のロールです。変更の反映には最大 3 分かかります。',
      },
    },
    license: {
      licenseActive: {
        term: '有効なライセンス',
        meaning: 'ライセンスが有効で、保護モードに切り替えられます。',
      },
      licenseExpired: {
        term: '期限切れのライセンス',
        meaning:
          '有効期限を過ぎています。保護モードへの切り替えはできませんが、稼働中の保護は継続します。',
      },
      licenseSuspended: {
        term: '停止中のライセンス',
        meaning:
          'ライセンスが一時停止されています。保護モードへの切り替えはできませんが、稼働中の保護は継続します。',
      },
      monitoringMode: {
        term: '監視モード',
        meaning:
          '脅威を検出し、実行されるはずだったアクションとともに記録します。メールが自動で移動されることはありません。',
      },
      protectionMode: {
        term: '保護モード',
        meaning: '設定したアクションを受信メールに適用します。',
      },
    },
    session: {
      session: {
        term: 'セッション',
        meaning:
          'ログイン中の状態です。名前、ロール、言語のほか、ワークスペースとそのドメイン、ライセンスの状態を保持します。ログアウトすると、すべてのタブで終了します。',
      },
      workspace: {
        term: 'ワークスペース',
        meaning:
          '1 つの組織のドメイン、メール、設定、ユーザーをまとめた単位です。ほかのワークスペースからは参照できません。',
      },
      dynamicTab: {
        term: '開いているタブ',
        meaning:
          'ログから開いたメールや添付ファイルはタブに表示されます。最大 4 つで、5 つ目を開くと最も古いタブが閉じます。',
      },
      preferences: {
        term: '表示設定',
        meaning: '言語、配色、表示件数の設定です。お使いのブラウザーに保存されます。',
      },
    },
  },
};
