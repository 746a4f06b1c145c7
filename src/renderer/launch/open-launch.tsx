import { openDialog } from '../ui/dialog-host';
import type { Opening } from './draft';
import { LaunchDialog } from './launch-dialog';

/** Opens the New run dialog, with these values filled in. */
export function openLaunch(opening: Opening = {}): void {
  openDialog(<LaunchDialog opening={opening} />);
}
