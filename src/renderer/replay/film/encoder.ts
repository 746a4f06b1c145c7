/** Turns what is on a canvas, picture after picture, into a file. */
export interface Encoder {
  /** Shows the canvas as it is now for this many frames. */
  add(length: number): Promise<void> | void;
  finish(): Promise<Blob> | Blob;
  /** Frees what an unfinished file holds. */
  cancel?(): Promise<void>;
}
