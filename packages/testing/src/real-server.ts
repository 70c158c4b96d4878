import { hasDockerEngine, installWithApt } from './programs.ts';

export interface RealServer {
  url: string;
  /** Ends it as a crash would, and starts it again after `meanwhile`. Not for a container. */
  crash?(meanwhile: () => Promise<void>): Promise<void>;
  stop(): Promise<void>;
}

/** The two ways to run one kind of server. */
export interface ServerRecipe {
  name: string;
  aptPackages: string[];
  startContainer(): Promise<RealServer>;
  /** The folder of its programs, if they are installed. */
  findPrograms(): string | undefined;
  startLocally(programs: string): Promise<RealServer>;
}

/** The folder of a server's programs, which are installed where that is possible. */
function providePrograms(recipe: ServerRecipe): string | undefined {
  if (!recipe.findPrograms()) installWithApt(...recipe.aptPackages);
  return recipe.findPrograms();
}

/** Installs now what `startRealServer` would install on first use. */
export function prepareRealServer(recipe: ServerRecipe): void {
  if (!hasDockerEngine()) providePrograms(recipe);
}

/**
 * In a container where a Docker engine answers, else from local programs, which are installed
 * where that is possible. Null means that the suites that need it are to be skipped.
 */
export async function startRealServer(recipe: ServerRecipe): Promise<RealServer | null> {
  if (hasDockerEngine()) return recipe.startContainer();

  const programs = providePrograms(recipe);
  if (programs) return recipe.startLocally(programs);

  const problem = `${recipe.name} is not installed and no Docker engine answers`;
  if (process.env.CI === 'true') throw new Error(`${problem}. CI may not skip its tests.`);
  console.warn(`\n${'!'.repeat(80)}\nSKIPPING TESTS: ${problem}.\n${'!'.repeat(80)}\n`);
  return null;
}
