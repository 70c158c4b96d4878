import { makeMessage, type TestMessage } from './mail.ts';

const date = 'Mon, 02 Mar 2020 09:30:00 +0000';

function atGoogle(sender: string, ip: string): string[] {
  const domain = sender.split('@')[1];
  return [
    `Received: from out.${domain} (out.${domain}. [${ip}]) by mx.google.com with ESMTPS id 1; ${date}`,
    `Authentication-Results: mx.google.com; spf=pass smtp.mailfrom=${sender}; dmarc=pass header.from=${domain}`,
  ];
}

/** As a Google Group passes it on, with its own address in From. The author's server is 198.51.100.7. */
export function throughGroup(group: string, author: string, message: TestMessage = {}): string {
  const bounces = group.replace('@', '+bncAB@');
  const headers = [
    `Return-Path: <${bounces}>`,
    ...atGoogle(bounces, '203.0.113.69'),
    ...atGoogle(author, '198.51.100.7'),
    `X-Original-Sender: ${author}`,
  ];
  return makeMessage({ ...message, from: `"'Sam Reed' via Group" <${group}>`, headers });
}

/** With passing results just under the header of `server`, where it or the sender may have put them. */
export function withResultsUnder(server: string, from: string, message: TestMessage = {}): string {
  const domain = from.split('@')[1];
  const headers = [
    `Received: from out.${domain} (out.${domain} [198.51.100.7]) by ${server} (Postfix) with ESMTPS id 1; ${date}`,
    `Authentication-Results: ${server}; spf=pass smtp.mailfrom=${from}; dmarc=pass header.from=${domain}`,
  ];
  return makeMessage({ ...message, from, headers });
}

/** Puts a file beside the body of a message from `makeMessage`. */
export function withFile(
  message: string,
  name: string,
  type: string,
  content: string | Buffer,
): string {
  const opened = message.replace(
    'Content-Type:',
    'Content-Type: multipart/mixed; boundary=part\n\n--part\n$&',
  );
  const head = `Content-Type: ${type}; name="${name}"\nContent-Transfer-Encoding: base64`;
  return `${opened}--part\n${head}\n\n${Buffer.from(content).toString('base64')}\n--part--\n`;
}

/** The start of a ZIP archive, which cannot be read to its end. */
export const damagedArchive = 'PK\x03\x04\x14\0\0\0\x08\0 and no more of it';
