/**
 * Focuses a dialog's first invalid field, which may be out of view, once its error has rendered.
 */
export function focusRefusedField(): void {
  requestAnimationFrame(() => {
    const field = document.querySelector<HTMLElement>('[role=dialog] [aria-invalid=true]');
    field?.scrollIntoView({ block: 'center' });
    field?.focus();
  });
}
