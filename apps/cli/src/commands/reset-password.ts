import { resetAccountPassword } from '@mailwarden/service';
import { openLog } from '../logging.ts';
import { print, t } from '../terminal.ts';

export async function resetPassword(
  email: string,
  { data, workspace }: { data: string; workspace?: string },
): Promise<void> {
  const site = { environment: process.env, dataFolder: data, logger: openLog('warn') };
  const password = await resetAccountPassword(site, email, workspace);
  print(t('cli.account.password', { password }));
}
