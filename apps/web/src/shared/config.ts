import { type ConsoleConfig, consoleConfigSchema } from '@mailwarden/contracts';

function readConfig(): ConsoleConfig | undefined {
  try {
    const json = document.getElementById('console-config')?.textContent ?? '';
    return consoleConfigSchema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}

const given = readConfig();

/** When it is not, the console shows nothing but the message to refresh. */
export const isConfigValid = given !== undefined;

/** What the gateway wrote into the page. */
export const config: ConsoleConfig = given ?? consoleConfigSchema.parse({ flags: {} });
