/**
 * The first click of a double click may put another control under the pointer: the next task's Accept, the next row's
 * Remove, or whatever a dialog hid. The second click was not meant for that, and is dropped.
 */
export function guardDoubleClicks(): void {
  let first: Element | null = null;
  addEventListener(
    'click',
    (event) => {
      const control = event.target instanceof Element ? event.target.closest('button, a') : null;
      if (event.detail === 1) first = control;
      if (event.detail < 2 || !control || control === first) return;
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );
}
