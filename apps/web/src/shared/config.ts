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

/** With an invalid configuration, the console shows only a request to refresh. */
export const isConfigValid = given !== undefined;

/** What the gateway wrote into the page. */
export const config: ConsoleConfig = given ?? consoleConfigSchema.parse({ flags: {} });
