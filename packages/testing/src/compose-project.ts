import { findFreePort } from './ports.ts';
import type { RealServer } from './real-server.ts';

/** The checkout's Compose file under a name of its own, with two services and without its `.env`. */
export async function startComposeProject(
  checkout: string,
  settings: Record<string, string>,
): Promise<RealServer> {
  const { DockerComposeEnvironment, Wait } = await import('testcontainers');
  const address = `127.0.0.1:${await findFreePort()}`;
  const project = await new DockerComposeEnvironment(checkout, 'docker-compose.yml')
    .withBuild()
    .withEnvironmentFile('/dev/null')
    .withEnvironment({ ...settings, MAILWARDEN_LISTEN: address })
    .withClientOptions({ commandOptions: ['--scale', 'service=2'] })
    .withDefaultWaitStrategy(Wait.forHealthCheck())
    .withWaitStrategy('create-secrets-1', Wait.forOneShotStartup())
    .up();
  return {
    url: `http://${address}`,
    stop: async () => void (await project.down({ removeVolumes: true })),
  };
}
