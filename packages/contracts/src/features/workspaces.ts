import { z } from 'zod';
import { mutation, noInput, query } from '../operation.ts';

const workspace = z.object({ id: z.string(), name: z.string(), isSample: z.boolean() });
export type Workspace = z.infer<typeof workspace>;

export const workspacesContract = {
  list: query({
    summary: 'List the workspaces that the user may enter',
    permission: 'session.use',
    path: '/workspaces',
    input: noInput,
    output: z.array(workspace),
  }),
  switch: mutation({
    summary: 'Move the session to another workspace',
    permission: 'session.use',
    method: 'POST',
    path: '/workspaces/switch',
    input: z.object({ workspaceId: z.string().min(1).max(100) }),
    output: workspace,
    errors: ['NOT_FOUND'],
  }),
};
