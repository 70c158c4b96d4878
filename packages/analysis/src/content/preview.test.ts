import { expect, test } from 'vitest';
import { readDeliveryPath } from './delivery-path.ts';
import { previewMessage } from './preview.ts';

const message = (type, body) =>
  Buffer.from(`From: a@example.com\nContent-Type: ${type}\n\n${body}`);
const preview = (html) => previewMessage(message('text/html', html), undefined);

test.each([
  '<script src="https://far.example/a.js">alert(1)</script>',
  '<img src="https://far.example/a.gif" srcset="//far.example/b.gif 2x" onerror="alert(1)">',
  '<img src="data:image/svg+xml;base64,PHN2Zy8+">',
  '<a href="javascript:alert(1)" ping="//far.example" target="_top">Open</a>',
  '<form action="//far.example"><input name="password"><button formaction="//far.example">',
  '<iframe srcdoc="<script>alert(1)</script>"></iframe><object data="//far.example"></object>',
  '<link rel="stylesheet" href="//far.example"><base href="//far.example"><meta http-equiv="refresh" content="0;url=//far.example">',
  '<style>@import "//far.example";</style><table background="//far.example/a.gif"></table>',
  '<p style="background:url(//far.example);color:red;}body{background:u\\72l(//far.example)">',
  '<p style="font-family:</style><script>alert(1)</script>">',
  '<svg><image href="//far.example"/></svg><video poster="//far.example"></video>',
])('leaves nothing that runs, loads or leads away in %s', async (hostile) => {
  const { html, css } = await preview(`<p>Kept</p>${hostile}`);
  expect(html).toContain('<p>Kept</p>');
  expect(html.replace(/ title="[^"]*"/, '') + css).not.toMatch(
    /far\.example|alert|svg|<(script|form|input|style|meta|iframe)|href=|style=/,
  );
});

test('keeps the look, shows hidden text, and says where a link led', async () => {
  expect(
    await preview(
      '<a class="x" title="bank" style="color: rgb(1, 2, 3); display: none" href="https://far.example/a">Pay</a><img src="http://far.example/t">',
    ),
  ).toMatchObject({
    html: '<a class="s0" title="hxxps://far[.]example/a">Pay</a><img />\n',
    css: '.s0{color:rgb(1, 2, 3)}',
    blockedImages: 1,
  });
});

test('shows an image that travelled in the message', async () => {
  const parts = [
    'Content-Type: text/html\n\n<img src="cid:logo@a">',
    'Content-Type: image/png\nContent-ID: <logo@a>\nContent-Transfer-Encoding: base64\n\niVBORw==',
  ];
  const body = `${parts.map((part) => `--b\n${part}\n`).join('')}--b--`;
  const { html } = await previewMessage(message('multipart/related; boundary=b', body), undefined);
  expect(html).toContain('src="data:image/png;base64,iVBORw=="');
});

test('gives plain text as it is, and says when it is cut', async () => {
  const long = await previewMessage(message('text/plain', `<b>${'a '.repeat(600_000)}`), undefined);
  expect([long.html, long.text.slice(0, 4), long.text.length, long.isCut]).toEqual([
    '',
    '<b>a',
    1_000_000,
    true,
  ]);
});

test('reads the delivery path from the bottom header up', () => {
  const received = [
    'by 2002:a05:1 with SMTP id x; Mon, 2 Mar 2020 01:30:05 -0800 (PST)',
    'from out.example (out.example. [192.0.2.10]) (using TLS with cipher X) by mx.google.com with ESMTPS; Mon, 2 Mar 2020 09:30:00 +0000',
    'nonsense',
  ];
  expect(readDeliveryPath(received.map((value) => ({ name: 'Received', value })))).toEqual([
    { from: null, ip: null, by: null, protocol: null, at: null },
    {
      from: 'out.example',
      ip: '192.0.2.10',
      by: 'mx.google.com',
      protocol: 'ESMTPS',
      at: '2020-03-02T09:30:00.000Z',
    },
    { from: null, ip: null, by: '2002:a05:1', protocol: 'SMTP', at: '2020-03-02T09:30:05.000Z' },
  ]);
});
