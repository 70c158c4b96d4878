import type { ReactElement } from 'react';
import { useLocation } from 'react-router';
import { readInvitationToken } from '../../shared/session/invitation-link.ts';
import { InvitationForm } from './invitation-form.tsx';
import { LoginForm } from './login-form.tsx';

export function LoginPage(): ReactElement {
  const token = readInvitationToken(useLocation());
  return token === null ? <LoginForm /> : <InvitationForm key={token} token={token} />;
}
