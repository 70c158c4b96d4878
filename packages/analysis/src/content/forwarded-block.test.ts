import { expect, test } from 'vitest';
import {
  mailWith,
  multipart,
  signedPart,
  textPart,
  winmailPart,
} from '../testing/mime-entities.ts';
import { readReport } from './read-report.ts';

const eve = 'Bank <eve@bad.example>';
const original = { from: 'eve@bad.example', subject: 'Pay now' };
const gmail = '---------- Forwarded message ---------';

async function read(entity: string, subject = 'Is this real?') {
  const { forwarded } = await readReport(mailWith(entity, subject));
  return forwarded.map(({ from, subject }) => ({ from, subject }));
}

const forms = [
  [
    'Gmail in German',
    `${gmail}\nVon: ${eve}\nDate: Mo., 14. Dez. 2026\nSubject: Pay now\nTo: <a@b.example>`,
  ],
  ['Gmail in Japanese', `${gmail}\nFrom: ${eve}\nDate: 2026年12月14日(月) 10:10\nSubject: Pay now`],
  ['Outlook', `From: ${eve}\nSent: Monday\nTo: Ana <a@b.example>\nSubject: Pay now`],
  [
    'Outlook on the web',
    `${'_'.repeat(32)}\nDe: ${eve}\nEnviado: lunes\nPara: Ana\nAsunto: Pay now`,
  ],
  ['Outlook in Dutch', `Van: ${eve}\nVerzonden: maandag\nAan: Ana\nOnderwerp: Pay now`],
  ['Outlook in Italian', `*Da:* ${eve}\n*Inviato:* lunedì\n*Oggetto:* Pay now`],
  ['Outlook in Japanese', `差出人: ${eve}\n送信日時: 2026年12月14日\n宛先: 山田\n件名: Pay now`],
  ['Outlook with spaced lines', `Von: ${eve}\n\nGesendet: Montag\n\nBetreff: Pay now`],
  ['Outlook for Mac', 'From: Bank <eve@bad.example<mailto:eve@bad.example>>\nSubject: Pay now'],
  [
    'Apple Mail',
    `> Início da mensagem reencaminhada:\n> \n> De: ${eve}\n> Assunto: Pay now\n> Data: 14/12`,
  ],
  [
    'iOS in French',
    `Début du message transféré :\n\n> De: ${eve}\n> Date: lundi\n> Objet: Pay now`,
  ],
  ['iOS in Japanese', `転送されたメッセージ:\n\n> 差出人: ${eve}\n> 日時: 月曜日\n> 件名: Pay now`],
  [
    'Thunderbird',
    `-------- Message transféré --------\nSujet : \tPay now\nDate : \tlundi\nDe : \t${eve}\nPour : \ta@b.example`,
  ],
  [
    'Roundcube',
    `-------- Mensaje original --------\nAsunto: Pay now\nFecha: lunes\nRemitente: ${eve}`,
  ],
  ['HubSpot in Japanese', `---------- メッセージを転送 ---------\n送信元：${eve}\n件名：Pay now`],
  [
    'Yahoo',
    `  ----- Forwarded Message ----- From: ${eve}To: "a@b.example" <a@b.example>Sent: Monday, 10:10 GMTSubject: Pay now\n Dear customer`,
  ],
];

test.for(forms)('reads a block of %s, in plain text and in HTML', async ([, block]) => {
  const plain = `Looks odd.\n\n${block}\n\nYour account is locked.`;
  const html = plain.replaceAll('<', '&lt;').replace(/^.*$/gm, '<div>$&</div>');
  expect(await read(textPart('plain', plain))).toEqual([original]);
  expect(await read(textPart('html', html), 'Fwd: Edited')).toEqual([original]);
});

test('reads the table that Thunderbird and Roundcube write', async () => {
  const rows =
    '<tr><th>Subject:</th><td>Pay now</td></tr><tr><th>From:</th><td>eve@bad.example</td></tr>';
  expect(await read(textPart('html', `<table>${rows}</table>Dear customer`))).toEqual([original]);
});

test.for([
  ['FW: Pay now', `On 14/12/2026 10:10, "Bank" <eve@bad.example> wrote:`],
  ['WG: Pay now', `Am 14.12.26, 10:10 schrieb "Bank" <eve@bad.example>:`],
])('Outlook 2019 writes no subject, so that of %s is used', async ([subject, line]) => {
  expect(await read(textPart('plain', `${line}\n\n    Dear customer`), subject)).toEqual([
    original,
  ]);
});

test.for([
  ['Your mailbox password expires today unless you confirm your', 'details: act now', ' '],
  ['【重要】お客様のアカウントのお支払い方法に問題があるため、', 'ご確認ください', ''],
])('joins the wrapped subject %s', async ([start, end, space]) => {
  const block = `${gmail}\nFrom: ${eve}\nSubject: ${start}\n${end}\nTo: <a@b.example>\n\nText`;
  expect(await read(textPart('plain', block))).toEqual([
    { ...original, subject: start + space + end },
  ]);
});

test.for([
  'ceo@company.example <eve@bad.example>',
  '"CEO <ceo@company.example>" <eve@bad.example>',
  'CEO <ceo@company.example> <eve@bad.example>',
  'CEO <ceo@company.example> <\neve@bad.example>',
  'ceo@company.example\n<eve@bad.example>',
])('the display name in %j is not the sender', async (sender) => {
  const block = `${gmail}\nFrom: ${sender}\nSubject: Pay now`;
  expect(await read(textPart('plain', block))).toEqual([original]);
});

test('a block inside the forwarded text does not count', async () => {
  const text = `From: ${eve}\nSubject: Pay now\n\nSee below.\n\n${gmail}\nFrom: ceo@company.example\nSubject: Approved`;
  expect(await read(textPart('plain', text))).toEqual([original]);
});

test.for([
  ['RE: Your report', 'Thanks.\n\nFrom: Security <soc@company.example>\nSubject: Your report'],
  ['[EXT] AW: Fwd: Pay now', `Danke.\n\n> ${gmail}\n> From: ${eve}\n> Subject: Pay now`],
  ['Thanks', 'Thank you.\n\nFrom: all of us in accounting'],
])('%s is no report', async ([subject, text]) => {
  expect(await read(textPart('plain', text), subject)).toEqual([]);
});

const attached = 'Content-Type: message/rfc822\n\nFrom: eve@bad.example\nSubject: Pay now\n\nNow.';
test.for([
  ['signed mail', signedPart(multipart('mixed', [textPart('plain', 'Odd'), attached]))],
  ['a winmail.dat', winmailPart({ files: [{ name: 'Pay now', content: original }] })],
])('a message attached inside %s is a report', async ([, entity]) => {
  expect(await read(entity)).toEqual([original]);
});
