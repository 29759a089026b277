// Tells each widget whether it is in view, and whether the page chooses its colour scheme.

/** Returns a function that stops watching. */
export function watch(element, { onVisibility, onScheme }) {
  const visibility = new IntersectionObserver((entries) => onVisibility(entries.at(-1).isIntersecting));
  visibility.observe(element);

  const checkScheme = () =>
    onScheme(
      getComputedStyle(element).colorScheme !== "normal" || document.querySelector("meta[name=color-scheme]") !== null,
    );
  // Sites switch their theme by a class or an attribute on one of these.
  const switches = new MutationObserver(checkScheme);
  for (const root of [document.documentElement, document.body]) root && switches.observe(root, { attributes: true });
  checkScheme();

  return () => [visibility, switches].forEach((observer) => observer.disconnect());
}
