let isPressed = false;

addEventListener(
  'mousedown',
  () => {
    isPressed = true;
  },
  true,
);
addEventListener(
  'mouseup',
  () => {
    isPressed = false;
  },
  true,
);

/** For a change of layout, which would move a control from under a click that is half made. */
export function afterPress(change: () => void): void {
  if (!isPressed) change();
  else addEventListener('mouseup', () => setTimeout(change), { once: true, capture: true });
}
