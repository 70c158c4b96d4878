import { generateKeyPairSync } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { conclude, examineMessage } from '@mailwarden/analysis';
import { findFreePort, makeMessage, startClamd, startRspamd, testVirus } from '@mailwarden/testing';
import { dkimSign } from 'mailauth';
import { afterAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { logger } from '../../../testing/engines.ts';
import { createEngines } from './engines.ts';
import { createGate } from './gate.ts';

const [clamd, rspamd] = await Promise.all([startClamd(), startRspamd()]);
afterAll(() => Promise.all([clamd?.stop(), rspamd?.stop()]));

async function judge(settings, message: string, domains: string[] = []) {
  const context = { domains, people: [] };
  const [source, engines] = [Buffer.from(message), createEngines(settings, logger)];
  const { verifiedResults, reports } = await engines.verifySender(
    source,
    await examineMessage(source, context),
  );
  const examined = await examineMessage(source, { ...context, verifiedResults });
  const analysis = conclude(examined, {
    reports: [...reports, ...(await engines.scan(source, examined))],
  });
  return {
    ...analysis,
    message: examined.message,
    codes: analysis.reasons.map(({ code }) => code),
  };
}

function attaching(content: string, type = 'application/octet-stream'): string {
  const encoded = Buffer.from(content).toString('base64').replace(/.{76}/g, '$&\n');
  const part = `Content-Type: ${type}; name=a.dat\nContent-Transfer-Encoding: base64\n\n${encoded}`;
  const head = 'From: a@a.example\nMIME-Version: 1.0\nContent-Type: multipart/mixed; boundary=b';
  return `${head}\n\n--b\n${part}\n--b--\n`;
}

describe.skipIf(!clamd)('ClamAV', () => {
  const settings = { CLAMD_URL: clamd?.url };

  it('convicts an attachment that it knows, and passes another', async () => {
    const { verdict, reasons } = await judge(settings, attaching(testVirus.content));
    expect([verdict, reasons[0]?.params.signature]).toEqual([
      'malware',
      `${testVirus.name}.UNOFFICIAL`,
    ]);
    expect((await judge(settings, attaching('Figures'))).codes).toEqual(['nothingSuspicious']);
  });

  it.each([
    ['size', attaching('x'.repeat(3_000_000))],
    ['depth', Array.from({ length: 6 }).reduce((inner) => attaching(inner), 'Figures')],
  ])('does not pass a message past its limit of %s', async (_name, message) => {
    const { codes } = await judge(settings, message);
    expect(codes).toContain('engineIncomplete');
    expect(codes).not.toContain('nothingSuspicious');
  });
});

describe.skipIf(!rspamd)('Rspamd', () => {
  it('convicts what it would reject, and has no say on the rest', async () => {
    const settings = { RSPAMD_URL: rspamd?.url };
    const gtube = 'XJS*C4JDBQADN1.NSBN3*2IDNEN*GTUBE-STANDARD-ANTI-UBE-TEST-EMAIL*C.34X';
    expect(await judge(settings, `From: a@a.example\n\n${gtube}\n`)).toMatchObject({
      verdict: 'spam',
      codes: expect.arrayContaining(['rspamdScore']),
    });
    const honest = makeMessage({
      headers: ['Return-Path: <é@supplier.example>', 'MIME-Version: 1.0'],
    });
    expect((await judge(settings, honest)).codes).toEqual(['nothingSuspicious']);
  });
});

it('says which engines are down, and never that all is well', async () => {
  const address = `127.0.0.1:${await findFreePort()}`;
  const settings = { CLAMD_URL: `tcp://${address}`, RSPAMD_URL: `http://${address}` };
  expect((await judge(settings, makeMessage())).reasons).toEqual([
    { code: 'engineUnavailable', tone: 'caution', params: { engine: 'ClamAV' } },
    { code: 'engineUnavailable', tone: 'caution', params: { engine: 'Rspamd' } },
  ]);
});

it('lets an engine that hangs rest, instead of waiting for it with every message', async () => {
  const gate = createGate({ onFailure() {}, concurrency: 1, timeLimitMs: 1, restMs: 600_000 });
  const hang = vi.fn((signal) => once(signal, 'abort').then(() => signal.throwIfAborted()));
  const results = await Promise.all(Array.from({ length: 50 }, () => gate(hang)));
  expect(results).toEqual(Array(50).fill(null));
  expect(hang).toHaveBeenCalledTimes(4);
});

describe('mailauth', () => {
  const { publicKey, privateKey } = generateKeyPairSync('rsa', {
    modulusLength: 1024,
    publicKeyEncoding: { type: 'spki', format: 'der' },
    privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
  });
  const records = {
    supplier: 'v=spf1 ip4:192.0.2.1 -all',
    _dmarc: 'v=DMARC1; p=reject',
    key: `v=DKIM1; p=${publicKey.toString('base64')}`,
  };

  /** Answers TXT queries by the first label of their name, or fails them all. */
  async function startDns({ isFailing = false } = {}) {
    const server = createSocket('udp4', (query, { port }) => {
      const question = query.subarray(12, query.indexOf(0, 12) + 5);
      const text = records[query.toString('latin1', 13, 13 + query[12])];
      const counts = isFailing ? [0x82, 0, 1, 0, 0] : [0x80, 0, 1, 0, 1];
      const header = [query[0], query[1], 0x81, ...counts, 0, 0, 0, 0];
      const answer = [0xc0, 12, 0, 16, 0, 1, 0, 0, 0, 60, 0, text.length + 1, text.length];
      const record = isFailing ? [] : [...answer, ...Buffer.from(text)];
      server.send(Buffer.from([...header, ...question, ...record]), port, '127.0.0.1');
    });
    await once(server.bind(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    return { MAILAUTH_DNS: `127.0.0.1:${server.address().port}` };
  }

  async function delivered(ip: string, { date = new Date(), above = '' } = {}): Promise<string> {
    const message = makeMessage().replaceAll('\n', '\r\n');
    const signatureData = [{ signingDomain: 'supplier.example', selector: 'key', privateKey }];
    const { signatures } = await dkimSign(message, { signatureData });
    const hop = `Received: from out.example ([${ip}]) by mx.company.example; ${date.toUTCString()}`;
    return `Return-Path: <sender@supplier.example>\r\n${above}${hop}\r\n${signatures}${message}`;
  }

  it('confirms an honest sender, and exposes a forgery', async () => {
    const settings = await startDns();
    expect((await judge(settings, await delivered('192.0.2.1'))).message).toMatchObject({
      isSenderConfirmed: true,
      authentication: { spf: 'pass', dkim: 'pass', dmarc: 'pass', checkedBy: 'mailwarden' },
    });
    const forged = (await delivered('203.0.113.9')).replace('Hello.', 'Pay me.');
    expect((await judge(settings, forged)).codes).toEqual(['dmarcFailed']);
  });

  it('checks a sender who forged results under the receiving server’s header', async () => {
    const results = 'Authentication-Results: mx.company.example; spf=pass; dmarc=pass';
    const forged = (await delivered('203.0.113.9'))
      .replace('DKIM-Signature', `${results}\r\nDKIM-Signature`)
      .replace('Hello.', 'Pay me.');
    expect((await judge(await startDns(), forged)).message).toMatchObject({
      isSenderConfirmed: false,
      authentication: {
        dmarc: 'fail',
        checkedBy: 'mailwarden',
        unverifiedServer: 'mx.company.example',
      },
    });
  });

  it('does not hold SPF against a colleague who signed in from home', async () => {
    const hop = `Received: from laptop ([203.0.113.9]) by mx.supplier.example with ESMTPSA; ${new Date().toUTCString()}`;
    const submitted = makeMessage({ headers: ['Return-Path: <sender@supplier.example>', hop] });
    const { message, codes } = await judge(await startDns(), submitted, ['supplier.example']);
    expect(message.authentication).toMatchObject({ spf: 'unknown', checkedBy: null });
    expect(codes).toEqual(['sentByOwnUser', 'nothingSuspicious']);
  });

  it('does not blame the sender for a failing DNS', async () => {
    const { codes } = await judge(
      await startDns({ isFailing: true }),
      await delivered('192.0.2.1'),
    );
    expect(codes).toEqual(['engineUnavailable']);
  });

  it.each([
    ['old mail', '203.0.113.9', { date: new Date(2020, 0) }],
    ['internal mail', '10.0.0.1', {}],
    [
      'the provider’s results',
      '203.0.113.9',
      { above: 'Authentication-Results: company.example; dkim=none\r\n' },
    ],
  ])('leaves %s alone', async (_name, ip, options) => {
    const { message } = await judge(await startDns(), await delivered(ip, options));
    expect(message.authentication.spf).toBe('unknown');
  });
});
