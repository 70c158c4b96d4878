import { inBatches } from './batches.ts';
import { type Answer, operations, type Request } from './operations.ts';

const answer = inBatches<Answer>((answers) => process.send?.(answers, undefined, {}, () => {}));

async function serve({ id, name, args }: Request): Promise<void> {
  try {
    answer({ id, result: await Reflect.apply(operations[name], undefined, args) });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    answer({ id, error: { code, message } });
  }
}

process.on('message', (requests: Request[]) => requests.forEach(serve));
// A signal to the whole group must not end this process while the service finishes its work.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});
// An ordinary exit would wait for the threads that hang.
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
