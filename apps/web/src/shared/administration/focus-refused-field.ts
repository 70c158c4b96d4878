/** Leads to a dialog's first refused field, which may be out of view, once its message is drawn. */
export function focusRefusedField(): void {
  requestAnimationFrame(() => {
    const field = document.querySelector<HTMLElement>('[role=dialog] [aria-invalid=true]');
    field?.scrollIntoView({ block: 'center' });
    field?.focus();
  });
}
