/** For an empty checkbox or radio button. Chakra's own outline is too faint to be seen. */
export const unchosenMark = { '&[data-state=unchecked]': { borderColor: 'fg.subtle' } };
