import type { WebContents } from 'electron';
import { NOTICE } from '../host/channel';

/** Messages for the user, shown in the page. They are queued while no page is connected. */
export class Notices {
  #page: WebContents | undefined;
  #waiting: string | undefined;

  tell(notice: string): void {
    if (this.#page?.isDestroyed() === false) this.#page.send(NOTICE, notice);
    else this.#waiting = this.#waiting === undefined ? notice : `${this.#waiting}\n${notice}`;
  }

  /** Sets the connected page, or none, and delivers what is queued. */
  setPage(page: WebContents | undefined): void {
    const notice = this.#waiting;
    [this.#page, this.#waiting] = [page, undefined];
    if (notice) this.tell(notice);
  }
}
