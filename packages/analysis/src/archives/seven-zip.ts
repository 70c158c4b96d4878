import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { FileSystem, SevenZipModule } from '7z-wasm';
import type { Obstacle } from '../files/obstacle.ts';
import { obstacleOf } from '../files/obstacle-error.ts';

interface Memory {
  buffer: ArrayBuffer;
  grow(pages: number): number;
}

interface Instance {
  exports: Record<string, unknown>;
}

/**
 * The parts of the WebAssembly API used here. TypeScript declares it only together with the DOM.
 */
declare const WebAssembly: {
  compile(bytes: Uint8Array): Promise<object>;
  Instance: new (module: object, imports: object) => Instance;
  Memory: new () => Memory;
};

/** A hook stops 7-Zip by throwing an `ObstacleError`. */
export interface Command {
  args: string[];
  onLine?(line: string): void;
  /** Called before the run, with the file system that exists only in this instance's memory. */
  prepare?(files: FileSystem): void;
}

const inputPath = '/archive';
const pageSize = 64 * 1024;
/**
 * 7-Zip's memory limit, which a worker's heap limit does not cover. It fits a dictionary larger
 * than any allowance.
 */
const maxMemory = 256 * 1024 ** 2;

const unsupportedError = /^(?:ERROR: )?Unsupported (?:Method|feature)/i;
/** Errors about symbolic and hard links, which hide no content and are ignored. */
const linkError = /^ERROR: (?:Cannot create \w+ link|Cannot set file attribute|Dangerous link)/;

let compiled: Promise<object> | undefined;

async function compile(): Promise<object> {
  const path = createRequire(import.meta.url).resolve('7z-wasm/7zz.wasm');
  return WebAssembly.compile(await readFile(path));
}

function instantiate(module: object, imports: object, onRefusal: () => void): Instance {
  const instance = new WebAssembly.Instance(module, imports);
  for (const memory of Object.values(instance.exports)) {
    if (!(memory instanceof WebAssembly.Memory)) continue;
    const grow = memory.grow.bind(memory);
    memory.grow = (pages: number): number => {
      if (memory.buffer.byteLength + pages * pageSize <= maxMemory) return grow(pages);
      onRefusal();
      throw new RangeError('The memory limit is reached');
    };
  }
  return instance;
}

/** A new instance for each command: its memory never shrinks, and a stopped one cannot resume. */
async function start(command: Command, causes: Obstacle[]): Promise<SevenZipModule> {
  compiled ??= compile();
  const [module, { default: createSevenZip }] = await Promise.all([compiled, import('7z-wasm')]);
  const options = {
    print: (line: string): void => command.onLine?.(line),
    printErr(line: string): void {
      if (unsupportedError.test(line)) causes.push('unsupported');
      else if (line.startsWith('ERROR') && !linkError.test(line)) causes.push('damaged');
    },
    // 7-Zip reads standard input only to ask for a password.
    stdin(): never {
      causes.push('encrypted');
      throw new Error('There is no password');
    },
    instantiateWasm(imports: object, receive: (instance: Instance) => void): void {
      receive(instantiate(module, imports, () => causes.push('tooLarge')));
    },
  };
  return createSevenZip(options);
}

/** Runs 7-Zip on an archive, and returns the obstacle that stopped it, if any. */
export async function runSevenZip(archive: Buffer, command: Command): Promise<Obstacle | null> {
  const causes: Obstacle[] = [];
  const sevenZip = await start(command, causes);
  sevenZip.FS.writeFile(inputPath, archive);
  command.prepare?.(sevenZip.FS);

  // Emscripten leaves the program's status as the exit code of the whole process.
  const { exitCode } = process;
  try {
    sevenZip.callMain([...command.args, '-bsp0', inputPath]);
  } catch (error) {
    causes.push(obstacleOf(error));
  } finally {
    process.exitCode = exitCode;
  }
  // 7-Zip prints a general error beside the line that gives the cause.
  return causes.find((cause) => cause !== 'damaged') ?? causes[0] ?? null;
}
