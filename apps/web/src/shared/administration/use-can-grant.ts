import { canGrant, type Role } from '@mailwarden/contracts';
import { useAccess } from '../session/access.ts';

export function useCanGrant(): (role: Role) => boolean {
  const own = useAccess().session.role;
  return (role) => own !== null && canGrant(own, role);
}
