import { deceptiveLink, makeMessage } from '@mailwarden/testing';
import { type APIRequestContext, expect } from '@playwright/test';

/** Reads the first account from the output of a first start. */
export function accountIn(output: string): { email: string; password: string } {
  return { email: /Email: (\S+)/.exec(output)[1], password: /Password: (\S+)/.exec(output)[1] };
}

/** A site serves the console, signs its account in, and finds an imported message to be phishing. */
export async function expectMainJob(
  request: APIRequestContext,
  url: string,
  account: object,
): Promise<void> {
  expect(await (await request.get(`${url}/login`)).text()).toContain('<script type="module"');
  await expect(await request.post(`${url}/api/v1/session/login`, { data: account })).toBeOK();
  const buffer = Buffer.from(makeMessage({ subject: 'Verify', html: deceptiveLink }));
  const multipart = { file: { name: 'verify.eml', mimeType: 'message/rfc822', buffer } };
  await expect(await request.post(`${url}/api/v1/emails/import`, { multipart })).toBeOK();
  await expect
    .poll(async () => (await request.get(`${url}/api/v1/emails`)).json())
    .toMatchObject({ items: [{ subject: 'Verify', verdict: 'phishing' }] });
}
