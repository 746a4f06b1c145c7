import type { WebContents } from 'electron';
import { NOTICE } from '../host/channel';

/** What the user is to be told in the page. One that finds no page waits for the next. */
export class Notices {
  #page: WebContents | undefined;
  #waiting: string | undefined;

  tell(notice: string): void {
    if (this.#page?.isDestroyed() === false) this.#page.send(NOTICE, notice);
    else this.#waiting = this.#waiting === undefined ? notice : `${this.#waiting}\n${notice}`;
  }

  /** A page is listening, or with none, the last has gone. */
  address(page: WebContents | undefined): void {
    const notice = this.#waiting;
    [this.#page, this.#waiting] = [page, undefined];
    if (notice) this.tell(notice);
  }
}
