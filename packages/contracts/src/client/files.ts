import type { z } from 'zod';
import { type contract, operations } from '../contract.ts';
import { restPrefix, toHttpCall } from '../http-binding.ts';
import type { Operation, OperationKind, OutputOf } from '../operation.ts';
import { expectJson, type Send } from './send.ts';

type Contract = typeof contract;

/** The operations of one kind, by their dotted names. */
type OfKind<Kind extends OperationKind> = {
  [Entry in {
    [Feature in keyof Contract]: {
      [Name in keyof Contract[Feature] & string]: [`${Feature}.${Name}`, Contract[Feature][Name]];
    }[keyof Contract[Feature] & string];
  }[keyof Contract] as Entry[1] extends Operation<Kind> ? Entry[0] : never]: Entry[1] & Operation;
};

type Uploads = OfKind<'upload'>;
type Downloads = OfKind<'download'>;

export interface CallOptions {
  signal?: AbortSignal;
}

/** The operations that have no tRPC procedure. */
export interface FileCalls {
  upload<Name extends keyof Uploads>(
    name: Name,
    file: { content: Blob; filename: string },
    options?: CallOptions,
  ): Promise<OutputOf<Uploads[Name]>>;
  /** The response's body is the file, still to be read. */
  download<Name extends keyof Downloads>(
    name: Name,
    input: z.input<Downloads[Name]['input']>,
    options?: CallOptions,
  ): Promise<Response>;
}

function operationOf(name: string, kind: OperationKind): Operation {
  const operation = operations.get(name);
  if (operation?.kind !== kind) throw new TypeError(`${name} is no ${kind}`);
  return operation;
}

export function createFileCalls(send: Send, gatewayUrl: string): FileCalls {
  const api = gatewayUrl + restPrefix;
  return {
    async upload(name, { content, filename }, options) {
      const { path, method } = operationOf(name, 'upload');
      const body = new FormData();
      body.append('file', content, filename);
      const response = await send(api + path, { ...options, method, body });
      return expectJson(response).json() as Promise<OutputOf<Uploads[typeof name]>>;
    },

    async download(name, input, options) {
      return send(api + toHttpCall(operationOf(name, 'download'), input).path, options);
    },
  };
}
