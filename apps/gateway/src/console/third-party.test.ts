import { type Environment, type Logger, readSettings } from '@mailwarden/server';
import { describe, expect, test, vi } from 'vitest';
import { settingsSchema } from '../settings.ts';
import { chooseTools, originsOf } from './third-party.ts';

const on = { IS_ACTIVE: true };
const scriptUrls = {
  ANNOUNCEMENTS_SCRIPT_URL: 'https://news.example/widget.js',
  ANALYTICS_SCRIPT_URL: 'https://stats.example/a.js',
  CONSENT_SCRIPT_URL: 'https://consent.example/c.js',
};

function start(flags: object, environment: Environment = {}): { origins: string[]; log: string } {
  const settings = readSettings(settingsSchema, {
    API_URL: 'http://127.0.0.1',
    FEATURE_FLAGS: JSON.stringify(flags),
    ...scriptUrls,
    ...environment,
  });
  const warn = vi.fn();
  const tools = chooseTools(settings, { warn } as unknown as Logger);
  return { origins: originsOf(tools, settings.THIRD_PARTY_ORIGINS), log: warn.mock.calls.join() };
}

describe('which tools start', () => {
  test.each([
    [{}, []],
    [{ ANALYTICS: on }, ['https://stats.example']],
    [{ CONSENT: on }, ['https://consent.example']],
    [{ ANALYTICS: { BEAMER: { ...on, ID: 'p' } } }, ['https://news.example']],
  ])('%j admits %j', (flags, origins) => {
    expect(start(flags)).toEqual({ origins, log: '' });
  });

  test('the widget needs its product id', () => {
    const { origins, log } = start({ ANALYTICS: { BEAMER: on } });
    expect(origins).toEqual([]);
    expect(log).toContain('BEAMER.ID');
  });

  test('analytics stays off while a consent tool that was asked for is missing', () => {
    const { origins, log } = start({ ANALYTICS: on, CONSENT: on }, { CONSENT_SCRIPT_URL: '' });
    expect(origins).toEqual([]);
    expect(log).toContain('CONSENT_SCRIPT_URL');
  });
});

describe('what reaches the policy', () => {
  test('a script’s origin, without its path or query, and the further origins', () => {
    const { origins } = start(
      { ANALYTICS: on },
      {
        ANALYTICS_SCRIPT_URL: 'https://stats.example:8443/a.js;sandbox?x=; script-src *',
        THIRD_PARTY_ORIGINS: 'https://*.stats.example, wss://live.example',
      },
    );
    expect(origins).toEqual([
      'https://stats.example:8443',
      'https://*.stats.example',
      'wss://live.example',
    ]);
  });

  test.each([
    ['ANALYTICS_SCRIPT_URL', 'https://stats.example;sandbox/a.js'],
    ['ANALYTICS_SCRIPT_URL', 'https://stats.example%3Bsandbox/a.js'],
    ['CONSENT_SCRIPT_URL', 'https://a.example,sandbox/c.js'],
    ['CONSENT_SCRIPT_URL', 'https://*/c.js'],
    ['ANNOUNCEMENTS_SCRIPT_URL', 'data:text/javascript,0'],
    ['THIRD_PARTY_ORIGINS', 'https://a.example; script-src *'],
    ['THIRD_PARTY_ORIGINS', 'https://a.example\nsandbox'],
    ['THIRD_PARTY_ORIGINS', "'unsafe-inline'"],
    ['THIRD_PARTY_ORIGINS', 'https://*.com'],
    ['THIRD_PARTY_ORIGINS', '*'],
  ])('%s=%j is refused', (name, value) => {
    expect(() => start({}, { [name]: value })).toThrow('invalidSetting');
  });
});
