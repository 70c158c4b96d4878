import { useEffect, useEffectEvent } from 'react';

/** True while an input method is choosing characters. Safari says so by key code alone. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}

/** Where a plain key already means something: a field, a list of options, an open dialog. */
const ownsPlainKeys =
  'input:not([type=checkbox]), textarea, select, [contenteditable], [role=combobox], [role=listbox], [role=menu], [role=dialog]';

function matches(event: KeyboardEvent, shortcut: string): boolean {
  const hasModifier = event.ctrlKey || event.metaKey;
  if (event.defaultPrevented || event.altKey || isComposing(event)) return false;
  if (shortcut.startsWith('mod+'))
    return hasModifier && `mod+${event.key}`.toLowerCase() === shortcut;
  const isOwned = event.target instanceof Element && event.target.closest(ownsPlainKeys);
  return !hasModifier && !isOwned && event.key === shortcut;
}

/** A key as `KeyboardEvent.key` names it, or `mod+k` for Ctrl or Cmd with a letter. */
export function useShortcut(shortcut: string, action: () => void): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (!matches(event, shortcut)) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);
}
