import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { analyseMessage } from '../analyse-message.ts';
import { openLink, sealLink } from '../links/link-token.ts';
import { restoreLinks, rewriteLinks } from './rewrite-links.ts';

const key = { id: 7, secret: 'a secret for this test' };
const prefix = 'https://console.example/l/';
const about = { emailId: '0b9f6a52-7c1e-4d3a-9f10-5e2d8c4b6a71', recipient: 'ana@company.example' };
const rewriting = {
  ...about,
  key,
  prefix,
  exclusions: ['excluded.example'],
  maxTokenLength: 16_000,
};
const sealed = (url) => prefix + sealLink(key, { ...about, url });
const head = 'From: a@sender.example\r\nSubject: See https://subject.example/\r\n';

const rewrite = async (message) => {
  const { copy } = await rewriteLinks(Buffer.from(message), rewriting);
  return copy && Buffer.from(copy);
};

// Words in each charset whose bytes, taken singly, read as quotes, brackets or letters.
const words = {
  'utf-8': ['déjà', '請求書。', '😀'],
  'windows-1252': ['déjà', '€'],
  shift_jis: ['ソ表', '請求書'],
  'iso-2022-jp': ['次', '「あ」'],
  'euc-jp': ['請求書'],
  gb18030: ['発票😀'],
  big5: ['許功蓋'],
  'utf-16le': ['請求書', '∀'],
  'utf-16be': ['請求書', '∀'],
};

function encode(text, charset) {
  if (charset !== 'iso-2022-jp') return iconv.encode(text, charset);
  const shifted = (run) =>
    `\x1b$B${Buffer.from(iconv.encode(run, 'euc-jp').map((byte) => byte & 0x7f))}\x1b(B`;
  return Buffer.from(text.replace(/\P{ASCII}+/gu, shifted));
}

const hex = (character) =>
  `=${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`;
const transfer = {
  binary: { to: (bytes) => bytes, from: (text) => Buffer.from(text, 'latin1') },
  base64: {
    to: (bytes) => bytes.toString('base64').replace(/.{60}/g, '$&\r\n'),
    from: (text) => Buffer.from(text, 'base64'),
  },
  'quoted-printable': {
    to: (bytes) =>
      bytes
        .toString('latin1')
        .replace(/[^!-<>-~]/g, hex)
        .replace(/(=..|.){25}/g, '$&=\r\n'),
    from: (text) =>
      Buffer.from(
        text
          .replace(/=\r\n/g, '')
          .replace(/=(..)/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16))),
        'latin1',
      ),
  },
};

const url = fc
  .tuple(fc.constantFrom('http', 'https'), fc.stringMatching(/^[a-z0-9/=&?%~_-]{0,120}$/))
  .map(([scheme, path]) => `${scheme}://site.example/${path}z`);
const inHtml = (link) => link.replaceAll('&', '&amp;');
const frames = {
  plain: [(link) => ` ${link} `, (link) => `<${link}>`, (link) => `(${link}).\r\n`],
  html: [
    (link) => `<a href="${inHtml(link)}">https://shown.example/</a>`,
    (link) => `<A class=x HREF='${inHtml(link)}'><img src="https://image.example/"></A>`,
    (link) => `<p>${inHtml(link)}&nbsp;</p><!-- https://comment.example/ -->`,
  ],
};

const messages = fc
  .record({
    charset: fc.constantFrom(...Object.keys(words)),
    type: fc.constantFrom('plain', 'html'),
    encoding: fc.constantFrom(...Object.keys(transfer)),
  })
  .chain((form) =>
    fc
      .array(
        fc.tuple(
          fc.constantFrom(...words[form.charset]),
          fc.constantFrom(...frames[form.type]),
          url,
        ),
        { minLength: 1, maxLength: 4 },
      )
      .map((lines) => ({
        ...form,
        write: (map) =>
          lines.map(([word, frame, link]) => word + frame(map(link)) + word).join(' '),
      })),
  );

test('in any charset and transfer encoding, rewriting changes the links and nothing else', async () => {
  const property = fc.asyncProperty(messages, async ({ charset, type, encoding, write }) => {
    const before = `${head}Content-Type: multipart/mixed; boundary=b\r\n\r\nhttps://preamble.example/\r\n--b\r\nContent-Type: text/${type}; charset=${charset}\r\nContent-Transfer-Encoding: ${encoding}\r\n\r\n`;
    const after =
      '\r\n--b\r\nContent-Type: text/calendar\r\n\r\nURL:https://meeting.example/\r\n--b\r\nContent-Type: text/plain; name=a.txt\r\n\r\nhttps://file.example/\r\n--b--\r\n';
    const contentOf = (message) => {
      const text = Buffer.from(message).toString('latin1');
      expect([text.slice(0, before.length), text.slice(-after.length)]).toEqual([before, after]);
      const body = text.slice(before.length, -after.length);
      if (encoding !== 'binary') expect(body).not.toMatch(/.{77}/);
      return transfer[encoding].from(body);
    };
    const original = encode(
      write((link) => link),
      charset,
    );
    const copy = await rewrite(
      Buffer.concat(
        [before, transfer[encoding].to(original), after].map((piece) => Buffer.from(piece)),
      ),
    );

    expect(contentOf(copy)).toEqual(encode(write(sealed), charset));
    expect(await rewrite(copy)).toBeNull();
    expect(contentOf((await restoreLinks(copy, [key])).copy)).toEqual(original);
  });
  await fc.assert(property, { seed: 8, numRuns: 400 });
});

const plain = (text, parameters = '') =>
  `Content-Type: text/plain; charset=utf-8${parameters}\r\n\r\n${text}\r\n`;

test.for([
  [
    'a signed message',
    `Content-Type: multipart/signed; boundary=b\r\n\r\n--b\r\n${plain('https://a.example/')}--b--\r\n`,
  ],
  ['an encrypted message', 'Content-Type: application/pkcs7-mime\r\n\r\nhttps://a.example/\r\n'],
  ['inline PGP', plain('-----BEGIN PGP SIGNED MESSAGE-----\r\nhttps://a.example/')],
  ['an excluded domain', plain('https://www.Excluded.example/a')],
  [
    'other schemes',
    'Content-Type: text/html\r\n\r\n<a href="mailto:a@b.example">a</a><a href="#top">b</a>',
  ],
  [
    'a link that flows over lines',
    plain('https://a.example/one \r\ntwo', '; format=flowed; delsp=yes'),
  ],
])('leaves alone %s', async ([, body]) => {
  expect(await rewrite(head + body)).toBeNull();
});

test('a written link keeps its accents, and ends where Japanese text begins', async () => {
  const write = (map) =>
    head +
    plain(
      `${map('https://a.example/été')}。${map('https://excluded.example.evil.example/')}をどうぞ ${map('https://a.example/wiki/もののけ姫')}`,
    );
  expect(String(await rewrite(write((link) => link)))).toBe(write(sealed));
});

test('a token hides its recipient, and no change to it opens', () => {
  const link = { ...about, url: 'https://a.example/' };
  const token = sealLink(key, link);
  expect(openLink([key], token)).toEqual(link);
  expect(Buffer.from(token, 'base64url').toString('latin1')).not.toMatch(/ana@|example/);
  expect(openLink([{ ...key, secret: 'another' }], token)).toBeNull();
  for (let place = 0; place < token.length; place++) {
    const changed =
      token.slice(0, place) + (token[place] === 'A' ? 'B' : 'A') + token.slice(place + 1);
    expect([openLink([key], changed), openLink([key], token.slice(0, place))]).toEqual([
      null,
      null,
    ]);
  }
});

test('a token that is in someone’s mail opens in every later release', () => {
  expect(
    openLink(
      [key],
      'AAAAB3j8jRq9_Y8BktcwBi2wPT9g075mUq7l9LlI49Q_7xTNkTRUor1QMgRYr41BcTtaMoASFbNgGFZo7qbSHq7ez-oC7Epks25-IbxepQ2diNDQgK7GPQ1',
    ),
  ).toEqual({ ...about, url: 'https://a.example/' });
});

test('a reply that quotes one of our links is judged by where it leads', async () => {
  const judge = async (href) => {
    const message = `${head}Content-Type: text/html\r\n\r\nVerify your account: <a href="${href}">https://www.paypal.com/signin</a>`;
    const context = { domains: [], people: [], ownLinks: { prefix, keys: [key] } };
    const outcome = await analyseMessage(Buffer.from(message), context);
    return outcome.analysis.verdict;
  };
  const link = sealed('https://www.paypal.com/signin');
  expect(await judge(link)).toBe('legit');
  expect(await judge(link.replace('console.example', 'collect.example'))).toBe('phishing');
});
