import type { MailProblem } from '@mailwarden/domain';
import { analyseMessage } from '../analyse-message.ts';
import { contentTasks } from '../content/tasks.ts';
import { inspectFile } from '../documents/index.ts';
import { examineMessage } from '../examine-message.ts';
import { readIndicatorList } from '../indicators/read-list.ts';

/** All tasks that parse untrusted bytes. Each takes the bytes and one more argument. */
export const tasks = {
  analyse: analyseMessage,
  examine: examineMessage,
  indicators: readIndicatorList,
  inspect: inspectFile,
  ...contentTasks,
};

export type TaskName = keyof typeof tasks;
export type ArgumentOf<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[1];
export type OutcomeOf<Name extends TaskName> =
  Awaited<ReturnType<(typeof tasks)[Name]>> | { problem: MailProblem };
