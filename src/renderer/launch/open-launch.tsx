import { openDialog } from '../ui/dialog-host';
import type { Draft } from './draft';
import { LaunchDialog } from './launch-dialog';

/** Opens the New run dialog, with these values filled in. */
export function openLaunch(start?: Partial<Draft>): void {
  openDialog(<LaunchDialog start={start} />);
}
