import { isDesktop } from '../api/client';
import { MOD } from '../ui/keys';
import { toast, toastError } from '../ui/toast';

/** A link never holds the server's token. */
export function copyLink(href = location.hash): void {
  navigator.clipboard
    .writeText(new URL(href, location.href).href)
    .then(
      () =>
        toast(
          `Link copied. Paste it into the search (${MOD}+K)${isDesktop ? ', or give it to “prism open”' : ''}.`,
        ),
      toastError,
    );
}
