import {
  type EmailImport,
  type EmailRow,
  emailsContract,
  type Operation,
  type OutputOf,
  toHttpCall,
} from '@mailwarden/contracts';
import { expect, vi } from 'vitest';

/** A caller of the service over real HTTP. A refusal rejects with `{status, code, reason}`. */
export interface Client {
  fetch(path: string, init?: RequestInit): Promise<Response>;
  call<Op extends Operation>(operation: Op, input?: Record<string, unknown>): Promise<OutputOf<Op>>;
  /** Waits for the end of the analysis. */
  importFile(content: string | Uint8Array): Promise<EmailImport>;
  followImport(id: string): Promise<EmailImport>;
  search(query?: string): Promise<EmailRow[]>;
}

async function readJson<Body>(response: Response): Promise<Body> {
  const body = await response.json();
  if (response.ok) return body as Body;
  throw { status: response.status, ...(body as { error: object }).error };
}

export function createClient(url: () => string, headers: Record<string, string> = {}): Client {
  const client: Client = {
    fetch: (path, init) =>
      fetch(url() + path, { ...init, headers: { ...headers, ...init?.headers } }),

    async call(operation, input = {}) {
      const { path, ...init } = toHttpCall(operation, input);
      const type: Record<string, string> = init.body ? { 'content-type': 'application/json' } : {};
      return readJson(await client.fetch(path, { ...init, headers: type }));
    },

    async importFile(content) {
      const body = new FormData();
      body.append('file', new Blob([content]), 'メール.mbox');
      const response = await client.fetch(emailsContract.import.path, { method: 'POST', body });
      return client.followImport((await readJson<EmailImport>(response)).id);
    },

    async followImport(id) {
      const readEnding = async (): Promise<EmailImport> => {
        const progress = await client.call(emailsContract.getImport, { id });
        expect(progress.status).toMatch(/done|interrupted/);
        return progress;
      };
      return vi.waitFor(readEnding, { timeout: 60_000, interval: 100 });
    },

    async search(query = '') {
      return (await client.call(emailsContract.list, { query, period: '90d', perPage: 500 })).items;
    },
  };
  return client;
}
