import type { onRequestHookHandler } from 'fastify';
import helmet from 'helmet';

/** Helmet itself, since its Fastify plugin works the headers out anew for each request. */
export function securityHeaders(publicUrl: string | undefined): onRequestHookHandler {
  const setHeaders = helmet({
    // For everything but the console's page, which sets its own.
    contentSecurityPolicy: {
      useDefaults: false,
      directives: { defaultSrc: ["'none'"], frameAncestors: ["'none'"] },
    },
    strictTransportSecurity: publicUrl?.startsWith('https:') ? { includeSubDomains: false } : false,
    referrerPolicy: { policy: 'same-origin' },
    xFrameOptions: { action: 'deny' },
    // These speak to Internet Explorer, Flash and a filter that no browser has any more.
    xDownloadOptions: false,
    xPermittedCrossDomainPolicies: false,
    xXssProtection: false,
  });
  return (request, reply, done) => setHeaders(request.raw, reply.raw, () => done());
}
