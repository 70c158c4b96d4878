import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

const bin = fileURLToPath(new URL('../../apps/cli/bin/mailwarden.js', import.meta.url));

export type Environment = Record<string, string>;

export interface Outcome {
  code: number | null;
  stdout: string;
  stderr: string;
}

interface Command {
  child: ChildProcessWithoutNullStreams;
  output: Outcome;
  ended: Promise<Outcome>;
}

/** The built command, with none of the settings of whoever runs the tests. */
function launch(args: string[], environment: Environment): Command {
  const { PATH, SystemRoot } = process.env;
  const child = spawn(process.execPath, [bin, ...args], {
    env: { PATH, SystemRoot, ...environment },
  });
  const output: Outcome = { code: null, stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  return { child, output, ended: once(child, 'close').then(([code]) => ({ ...output, code })) };
}

export function run(args: string[], environment: Environment = {}): Promise<Outcome> {
  return launch(args, environment).ended;
}

export interface Server {
  url: string;
  pid: number | undefined;
  /** What it has printed so far. */
  output: Outcome;
  stop(signal?: NodeJS.Signals): Promise<Outcome>;
}

/** Starts `start`, `gateway` or `service` on a free port unless one is given, and waits until it is ready. */
export async function serve(args: string[], environment: Environment = {}): Promise<Server> {
  const port = args.includes('--port') ? [] : ['--port', '0'];
  const { child, output, ended } = launch([...args, ...port], environment);
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', () => {
      const [found] = /http:\/\/\S+(?=\n)/.exec(output.stdout) ?? [];
      if (found) resolve(found);
    });
    void ended.then(({ stderr }) => reject(new Error(`mailwarden ended early:\n${stderr}`)));
  });
  return {
    url,
    pid: child.pid,
    output,
    stop(signal = 'SIGINT') {
      child.kill(signal);
      return ended;
    },
  };
}
