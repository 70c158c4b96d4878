/** The modifier to display for the user's platform. Both Ctrl and Cmd work everywhere. */
export const modifierKey = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl';
