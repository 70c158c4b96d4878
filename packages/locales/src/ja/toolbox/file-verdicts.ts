import type * as english from '../../en/toolbox/file-verdicts.ts';
import type { Translation } from '../../translation.ts';

export const fileVerdicts: Translation<typeof english.fileVerdicts> = {
  verdicts: {
    clean: 'クリーン',
    notFullyScanned: '一部未検査',
    suspicious: '要注意',
    malware: 'マルウェア',
  },
  reasons: {
    macroAttacks: 'マクロが自動で起動し、攻撃によく使われるツールを呼び出します: {{evidence}}',
    startsProgram: 'プログラムを起動します: {{evidence}}',
    embedsProgram: 'プログラムが埋め込まれています: {{evidence}}',
    macros: 'マクロが含まれています。',
    javascript: 'JavaScript が含まれています。入力フォームではよく使われます。',
    automaticAction: '自動で実行される可能性のある処理があります: {{evidence}}',
    remoteTemplate: '外部からテンプレートまたはオブジェクトを読み込みます: {{evidence}}',
    dde: 'DDE で別のプログラムを呼び出します: {{evidence}}',
  },
  gaps: {
    password: 'パスワードで保護された内容は読み取れませんでした。',
    unreadable: '一部が破損しているか、対応していない形式です。',
    limit: '内容が上限を超えているため、一部を読み取っていません。',
    embedded: '検査対象外の種類のファイルが埋め込まれています。',
  },
  wrongExtension: '拡張子が内容と一致しません。実際の形式は .{{type}} です。',
  unnamed: '(名前なし)',
};
