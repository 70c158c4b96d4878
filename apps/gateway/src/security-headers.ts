import type { onRequestHookHandler } from 'fastify';
import helmet from 'helmet';

/** Uses Helmet directly, because its Fastify plugin rebuilds the headers for each request. */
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
    // These headers serve only Internet Explorer, Flash and the XSS filter that browsers have removed.
    xDownloadOptions: false,
    xPermittedCrossDomainPolicies: false,
    xXssProtection: false,
  });
  return (request, reply, done) => setHeaders(request.raw, reply.raw, () => done());
}
