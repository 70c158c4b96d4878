import { resetAccountPassword } from '@mailwarden/service';
import { openLog } from '../logging.ts';
import { print, t } from '../terminal.ts';

export async function resetPassword(email: string, { data }: { data: string }): Promise<void> {
  const site = { environment: process.env, dataFolder: data, logger: openLog('warn') };
  print(t('cli.account.password', { password: await resetAccountPassword(site, email) }));
}
