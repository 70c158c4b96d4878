import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { previewMessage } from '../content/preview.ts';
import { restoreLinks, rewriteLinks } from '../editing/rewrite-links.ts';
import { examineLink } from '../links/judge-link.ts';
import { openOwnLink } from '../links/link-token.ts';
import { parseMessage } from '../parsing/parse-message.ts';
import { readBody } from '../reading/read-body.ts';
import { alarmOf, from, judge, lure, stranger } from '../testing/arrivals.ts';
import { mailWith, textPart } from '../testing/mime-entities.ts';

const host = 'quota-portal.test';
const target = `https://${host}/owa`;
const encoded = encodeURIComponent(target);
const anchor = (href, text = 'Open') => `<a href="${href}">${text}</a>`;
const html = (markup) => textPart('html', markup);

const key = { id: 1, secret: 'a secret for this test' };
const prefix = 'https://console.example/l/';
const rewriting = {
  emailId: '0b9f6a52-7c1e-4d3a-9f10-5e2d8c4b6a71',
  recipient: 'desk@northwind.example',
  key,
  prefix,
  exclusions: [],
  maxTokenLength: 16_000,
};
const linksOf = async (source) => readBody((await parseMessage(Buffer.from(source))).parts).links;

const forms = {
  'relative to a base': `<base href="https://${host}/a/">${anchor('../owa')}`,
  'above its base': `${anchor('owa')}<base href="//${host}">`,
  'with a base that only Outlook sees': `<!--[if mso]><base href="${target}"><![endif]-->${anchor('?id=1')}`,
  'without a scheme': anchor(`${host}/owa`),
  'a bare host with a port': anchor(`${host}:8443`),
  'with two slashes': anchor(`//${host}/owa`),
  'with backslashes': anchor(`https:\\\\${host}\\owa`),
  'broken over lines': anchor(` ht\ntps://quota-\tportal.test/owa`),
  'in entities': anchor(`https&colon;&#47;&#x2f;${host}/owa`),
  'without quotes': `<a href=${target}>Open</a>`,
  'on a VML button': `<!--[if gte mso 9]><v:rect href="${target}"><center>Open</center></v:rect><![endif]-->`,
  'on an anchor that only Outlook draws': `<!--[if mso]>${anchor(target)}<![endif]-->`,
  'in an image map': `<map name="m"><area shape="default" href="${target}"></map>`,
  'in a form': `<form method="post" action="${target}"><button>Open</button></form>`,
  'on a form’s button': `<form><button formaction="${target}">Open</button></form>`,
  'in a refresh': `<meta http-equiv="Refresh" content="0; URL='${target}'">`,
  'in SVG': `<svg><a xlink:href="${target}"><text>Open</text></a></svg>`,
  'written after www': `<p>www.${host}.</p>`,
  'written with a path': `<p>(${host}/owa)</p>`,
  'written, and also the label of another': `${anchor('https://www.google.com/', 'Google')} ${target}`,
};

describe.each(Object.entries(forms))('a link %s', (_name, markup) => {
  const entity = html(`<p>${lure}</p>${markup}`);

  it('is judged and listed', async () => {
    const { verdict, message } = await judge(stranger, entity);
    expect(verdict).toBe('phishing');
    expect(message.links.map(({ url, target }) => target ?? url).join()).toContain(host);
  });

  it('is rewritten, checked at the click, and put back', async () => {
    const { copy } = await rewriteLinks(mailWith(entity), rewriting);
    const opened = (await linksOf(copy)).map(({ url }) =>
      openOwnLink({ prefix, keys: [key] }, url.href),
    );
    expect(opened.map((link) => examineLink(link.url).host).join()).toContain(host);
    const restored = await linksOf((await restoreLinks(copy, [key])).copy);
    const hrefs = (links) => links.map(({ url }) => url.href);
    expect(hrefs(restored)).toEqual(hrefs(await linksOf(mailWith(entity))));
  });
});

it.each(['relative to a base', 'with two slashes', 'on a VML button'])(
  'the preview says where a link %s leads',
  async (name) => {
    const preview = await previewMessage(mailWith(html(forms[name])), undefined);
    expect(preview.html).toMatch(/<a title="hxxps:\/\/quota-portal\[\.\]test\/owa">.*Open/);
  },
);

it.each([
  `https://www.google.co.jp/url?q=${encoded}`,
  `https://google.de/amp/s/${host}/owa`,
  `https://antiphishing.vadesecure.com/v4?f=1&u=${encoded}`,
  `https://gcc02.safelinks.protection.office365.us/?url=${encoded}`,
  `https://linkprotect.cudasvc.com/url?a=${encoded}&c=E,1`,
  `https://secure-web.cisco.com/1AbC/${encoded}`,
  `https://eu-west-1.protection.sophos.com?d=x&u=${btoa(target)}`,
  `https://smex-ctp.trendmicro.com:443/wis/clicktime/v1/query?url=${encoded}`,
  `https://clicktime.symantec.com/15tS?u=${encoded}`,
  `https://protect2.fireeye.com/v1/url?k=1&u=${encoded}`,
  `https://protect.checkpoint.com/v2/r01/___https:/${host}/owa___.YzJ1`,
  `https://linklock.titanhq.com/analyse?url=${encoded}`,
  `//www.google.com/url?q=${encodeURIComponent(`https://linkprotect.cudasvc.com/url?a=${encoded}`)}`,
])('%s is kept as written and as its target', async (url) => {
  expect(await judge(stranger, html(`${lure} ${anchor(url)}`))).toMatchObject({
    verdict: 'phishing',
    message: { links: [{ url, target }] },
  });
});

it('the domain in Mimecast’s wrapper is listed, but vouches for nothing', async () => {
  const url = 'https://url.uk.m.mimecastprotect.com/s/AbC?domain=microsoft.com';
  expect(
    await judge(from('IT Support', 'a@reed.test'), html(`${lure} ${anchor(url)}`)),
  ).toMatchObject({
    verdict: 'phishing',
    message: { links: [{ url, target: 'https://microsoft.com/' }] },
  });
});

it('a link with a Cyrillic letter has its punycode as the target', async () => {
  const url = 'https://p\u0430ypal.test/';
  const { message } = await judge(stranger, html(anchor(url)));
  expect(message.links).toMatchObject([{ url, target: 'https://xn--pypal-4ve.test/' }]);
});

it.each([
  ...[
    '300',
    '3405803785',
    '12.5',
    '//300',
    'http://300',
    '#top',
    'page.html',
    'report.zip',
    'ann@shop.test',
    '{{url}}',
  ].map((href) => anchor(href)),
  'Built with Node.js/React and ASP.NET/C#, for Booking.com, in 1.2/3 weeks. Write to ann@www.shop.test',
  '<!-- <a href="https://comment.test/">Old</a> -->',
])('%s holds no link', async (markup) => {
  expect((await judge(stranger, html(markup))).message.links).toEqual([]);
});

it('padding with links hides no host from the list', async () => {
  const padding = Array.from({ length: 300 }, (_, index) => anchor(`https://a.test/${index}`));
  const { message } = await judge(stranger, html(padding.join('') + anchor(target)));
  expect([message.links.length, message.links.at(-1).url]).toEqual([200, target]);
});

it.each([
  ['a block quote', (link) => `<p>This one.</p><blockquote>${link}</blockquote>`],
  ['Outlook’s history', (link) => `<p>This one.</p><p>From: Deals<br>Sent: Monday</p>${link}`],
])('a brand’s tracked link in %s is not the forwarder’s disguise', async (_name, quote) => {
  const link = anchor('https://click.mailer.test/1', 'https://www.amazon.com/deals');
  expect(alarmOf(await judge(from('Sam', 'sam.test@gmail.com'), html(quote(link))))).toBeNull();
});

it('a payroll supplier’s password notice may go through its mailing service', async () => {
  const text = 'Your password expires in 3 days. Update your password to avoid losing access.';
  const entity = html(text + anchor('https://u1.ct.sendgrid.net/ls/click?upn=1'));
  expect(alarmOf(await judge(from('Payroll', 'no-reply@wagewell.test'), entity))).toBeNull();
});

it('whatever the markup, rewriting leaves no link that the reader still finds in a tag', async () => {
  const piece = fc.constantFrom(
    ...Object.values(forms).slice(0, -3),
    '<p>',
    '</p>',
    '</a>',
    '<!--',
    '-->',
    '<![endif]-->',
    '<!--[if mso]>',
    ' ',
    '<style>',
    '</style>',
    '<b hidden>',
  );
  const property = fc.asyncProperty(fc.array(piece, { maxLength: 8 }), async (pieces) => {
    const original = mailWith(html(pieces.join(' ')));
    const { copy } = await rewriteLinks(original, rewriting);
    const hosts = (await linksOf(copy ?? original)).map(({ url }) => url.host);
    expect(hosts.filter((each) => each !== 'console.example')).toEqual([]);
  });
  await fc.assert(property, { seed: 17, numRuns: 500 });
});

it.each([
  '<base href="https://a.test/in"><a href="">Go</a>',
  '<base href="https://a.test/in"><a href="#top">Go</a>',
  '<!--[if(gte mso 9)|(IE)]><v:rect href="https://a.test/in">Go</v:rect><![endif]-->',
])('%s leads to its page', (html) => {
  expect(readBody({ html }).links.map(({ url }) => url.host + url.pathname)).toEqual(['a.test/in']);
});
