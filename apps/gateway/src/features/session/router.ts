import {
  ApiError,
  sessionContract as contract,
  newSessionMarker,
  type RouterFor,
  upstreamContract,
} from '@mailwarden/contracts';
import { forward, resolve } from '../../trpc/procedure.ts';

export const sessionRouter = {
  login: resolve(contract.login, ({ upstream }, input) =>
    upstream.call(contract.login, input).catch((error: unknown) => {
      // A wrong password is a 400, so a 401 means that the upstream has no password sign-in.
      if (ApiError.from(error).code !== 'UNAUTHENTICATED') throw error;
      throw new ApiError('UPSTREAM_UNSUPPORTED', 'upstream status 401');
    }),
  ),
  refresh: resolve(contract.refresh, ({ upstream }) =>
    upstream.call(contract.refresh, {}).catch((error: unknown) => {
      // If the upstream cannot refresh, the access check has already confirmed the session.
      if (ApiError.from(error).code === 'UPSTREAM_UNSUPPORTED') return newSessionMarker();
      throw error;
    }),
  ),
  get: resolve(contract.get, (context) => context.session()),
  logout: resolve(contract.logout, ({ upstream, reply, settings }) => {
    // The browser is signed out even when the upstream cannot be told.
    reply.clearCookie(settings.SESSION_COOKIE, {
      secure: settings.PUBLIC_URL?.startsWith('https:'),
    });
    return upstream.call(upstreamContract.logout, { redirectUri: '/login' });
  }),
  signOnOptions: resolve(contract.signOnOptions, ({ upstream }) =>
    upstream.call(contract.signOnOptions, {}).catch((error: unknown) => {
      // An upstream without this call, or that wants a session for it, offers no single sign-on.
      const { code } = ApiError.from(error);
      if (code !== 'UPSTREAM_UNSUPPORTED' && code !== 'UNAUTHENTICATED') throw error;
      return { kind: null, needsEmail: false };
    }),
  ),
  startSignOn: forward(contract.startSignOn),
  finishSignOn: forward(contract.finishSignOn),
  getAccount: forward(contract.getAccount),
  changePassword: forward(contract.changePassword),
  startTotp: forward(contract.startTotp),
  confirmTotp: forward(contract.confirmTotp),
  stopTotp: forward(contract.stopTotp),
} satisfies RouterFor<typeof contract>;
