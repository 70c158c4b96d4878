/** Both Ctrl and Cmd work everywhere. This is the one that the reader's keyboard suggests. */
export const modifierKey = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl';
