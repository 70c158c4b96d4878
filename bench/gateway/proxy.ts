// The baseline: it passes bytes on, and checks nothing.
import proxy from '@fastify/http-proxy';
import Fastify from 'fastify';

const app = Fastify();
await app.register(proxy, { upstream: process.argv[2] ?? '' });
process.send?.(await app.listen({ host: '127.0.0.1', port: 0 }));
