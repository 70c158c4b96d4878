import type { ReactElement } from 'react';
import { reveal } from '../mail/hostile-text.ts';

/** An address that is shown whole. In a narrow column it breaks before its domain, not inside it. */
export function WrappingAddress({ value }: { value: string }): ReactElement {
  const text = reveal(value);
  const at = Math.max(0, text.lastIndexOf('@'));
  return (
    <bdi>
      {text.slice(0, at)}
      <wbr />
      {text.slice(at)}
    </bdi>
  );
}
