import { resolve } from 'node:path';
import { InvalidArgumentError, Option } from 'commander';
import { t } from './terminal.ts';

function parsePort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('');
}

export const portOption = (byDefault: number): Option =>
  new Option('--port <port>', t('cli.options.port')).argParser(parsePort).default(byDefault);

export const hostOption = (): Option =>
  new Option('--host <host>', t('cli.options.host')).default('127.0.0.1');

export const dataOption = (): Option =>
  new Option('--data <folder>', t('cli.options.data'))
    .argParser((folder) => resolve(folder))
    .default(resolve('data'), './data');

export const demoOption = (): Option => new Option('--demo', t('cli.options.demo')).default(false);
