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

/**
 * Delays a layout change until the pointer is released, so that a control does not move mid-click.
 */
export function afterPress(change: () => void): void {
  if (!isPressed) change();
  else addEventListener('mouseup', () => setTimeout(change), { once: true, capture: true });
}
