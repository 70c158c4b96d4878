import type { TRPCBuiltRouter, TRPCMutationProcedure, TRPCQueryProcedure } from '@trpc/server';
import type { TRPC_ERROR_CODE_KEY, TRPC_ERROR_CODE_NUMBER } from '@trpc/server/rpc';
import type { z } from 'zod';
import type { contract, FeatureContract } from './contract.ts';
import type { ErrorBody } from './errors.ts';
import type { Operation, OutputOf } from './operation.ts';

/** An input whose fields are all optional may be left out, which tRPC spells `void`. */
// biome-ignore lint/suspicious/noConfusingVoidType: see above
type CallerInput<Input> = Record<never, never> extends Input ? Input | void : Input;

interface Signature<Op extends Operation> {
  input: CallerInput<z.input<Op['input']>>;
  output: OutputOf<Op>;
  meta: object;
}

export type ProcedureFor<Op extends Operation> = Op['kind'] extends 'query'
  ? TRPCQueryProcedure<Signature<Op>>
  : TRPCMutationProcedure<Signature<Op>>;

/** The procedures that a feature's contract calls for. */
export type RouterFor<Feature extends FeatureContract> = {
  [Name in keyof Feature as Feature[Name]['kind'] extends 'query' | 'mutation'
    ? Name
    : never]: ProcedureFor<Feature[Name]>;
};

export type Procedures = {
  [Name in keyof typeof contract]: RouterFor<(typeof contract)[Name]>;
};

export interface TrpcErrorShape {
  message: string;
  code: TRPC_ERROR_CODE_NUMBER;
  data: { code: TRPC_ERROR_CODE_KEY; httpStatus: number; path?: string; error: ErrorBody };
}

/** The type that a tRPC client needs. It is mapped from the contract, so no server code is read. */
export type AppRouter = TRPCBuiltRouter<
  { ctx: object; meta: object; errorShape: TrpcErrorShape; transformer: false },
  Procedures
>;
