import Fastify, { type FastifyInstance } from 'fastify';
import type { Registry } from 'prom-client';
import { type ListenAddress, listen } from './listen.ts';
import type { Logger } from './logger.ts';
import { OperatorError } from './operator-error.ts';
import { type Environment, processSettings, readSettings } from './settings.ts';

interface Metric {
  /** Without the prefix `mailwarden_`. */
  name: string;
  help: string;
  labelNames?: string[];
}

/** One sample of a gauge: its value and its labels. */
export type Reading = { value: number } & Record<string, string | number>;

/** The metrics of one process, whichever servers it runs. */
export interface Metrics {
  /** Call it before the server listens. */
  watchRequests(app: FastifyInstance, server: string): void;
  counter(metric: Metric): (labels: Record<string, string>, amount?: number) => void;
  /** A gauge is read at each scrape. If `read` fails, only that gauge is left out. */
  gauge(metric: Metric, read: () => Promise<Reading[]>): void;
  close(): Promise<void>;
}

const prefix = 'mailwarden_';
const bucketSeconds = [0.005, 0.025, 0.1, 0.25, 1, 2.5, 10, 30];

/** Serves the metrics on a separate port, so that the public one never exposes them. */
async function serve(registry: Registry, address: ListenAddress): Promise<FastifyInstance> {
  const app = Fastify({ forceCloseConnections: true });
  app.get('/metrics', (_, reply) => {
    reply.type(registry.contentType);
    return registry.metrics();
  });
  await listen(app, address).catch((error: unknown) => {
    if (!(error instanceof OperatorError)) throw error;
    throw new OperatorError('cannotServeMetrics', error.params);
  });
  return app;
}

/** Undefined without `METRICS_PORT`: nothing is then loaded, counted or served. */
export async function startMetrics(
  environment: Environment,
  logger: Logger,
): Promise<Metrics | undefined> {
  const { METRICS_PORT: port, METRICS_HOST: host } = readSettings(processSettings, environment);
  if (!port) return undefined;

  const { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } = await import(
    'prom-client'
  );
  const registry = new Registry();
  const registered = (metric: Metric): Metric & { registers: Registry[] } => ({
    ...metric,
    name: prefix + metric.name,
    registers: [registry],
  });
  collectDefaultMetrics({ register: registry });
  const requests = new Histogram({
    ...registered({
      name: 'http_request_duration_seconds',
      help: 'Answered requests',
      labelNames: ['server', 'method', 'route', 'status'],
    }),
    buckets: bucketSeconds,
  });
  const listener = await serve(registry, { host, port });

  return {
    watchRequests(app, server) {
      app.addHook(
        'onResponse',
        ({ method, routeOptions }, { statusCode: status, elapsedTime }, done) => {
          // The route's pattern, never the URL: URLs hold ids and tokens, and have unbounded cardinality.
          const route = routeOptions.url ?? 'none';
          requests.observe({ server, method, route, status }, elapsedTime / 1000);
          done();
        },
      );
    },
    counter(metric) {
      const counter = new Counter(registered(metric));
      return (labels, amount) => counter.inc(labels, amount);
    },
    gauge(metric, read) {
      const gauge = new Gauge({
        ...registered(metric),
        async collect() {
          const readings = await read().catch((err: unknown) => {
            logger.warn({ err, metric: metric.name }, 'metric unavailable');
            return [];
          });
          // `reset` leaves an unlabelled gauge at 0, so remove that sample too.
          gauge.reset();
          gauge.remove({});
          for (const { value, ...labels } of readings) gauge.set(labels, value);
        },
      });
    },
    close: () => listener.close(),
  };
}
