import type { ReactNode } from 'react';
import { Button } from '../ui/buttons';
import { closeDialog } from '../ui/dialog-host';
import { MOD } from '../ui/keys';
import { Modal } from '../ui/modal';

const SHORTCUTS: Readonly<Record<string, readonly (readonly [keys: string, does: string])[]>> = {
  Everywhere: [
    [`${MOD}+K`, 'Search and commands'],
    ['Alt+1…6', 'Go to a screen'],
    ['Alt+← Alt+→', 'Back, forward'],
    ['N', 'New run'],
    ['J K', 'Next, previous in the list'],
    ['?', 'This sheet'],
  ],
  Playhead: [
    ['← →', 'One step; with Shift, ten'],
    ['Home End', 'First, last step'],
    ['Space', 'Play or pause'],
    ['[ ]', 'Slower, faster'],
    ['R M G T', 'Next refusal, room, goal change or tag; with Shift, the previous'],
    ['U', 'Next message, in a challenge task'],
    ['X', 'The blocker, with its object marked; with Shift, when it could have known'],
    ['D', 'Where two episodes diverge'],
  ],
  Tagging: [
    ['A', 'Accept the suggested mode'],
    ['1…8', 'Tag with a mode'],
    ['9 0', 'The task is at fault; none of these'],
    ['Shift+1…', 'Add to an accepted mode; in a queue, tag and stay'],
    ['E', 'Write the tag’s note'],
    ['I', 'Begin a range here'],
    ['Z', 'Undo'],
    ['Q', 'Review the list as a queue'],
  ],
  Replay: [
    ['C P', 'Next camera, next pane'],
    ['W Y', 'Why it failed; fork from this step'],
    ['V', 'Outline all that is in view'],
    ['F', 'Only failed episodes'],
    ['/ S', 'Search the episodes, the summaries or thoughts'],
    ['B', 'Keep this step for a filmstrip'],
    ['L', 'Copy a link to this step'],
  ],
};

export function ShortcutSheet(): ReactNode {
  return (
    <Modal
      title="Keyboard shortcuts"
      description="Playing by hand shows its own keys, beside each action."
      look="wide"
      onClose={closeDialog}
    >
      <div className="shortcuts">
        {Object.entries(SHORTCUTS).map(([title, rows]) => (
          <section key={title}>
            <h3>{title}</h3>
            <dl>
              {rows.map(([keys, does]) => (
                <div key={keys}>
                  <dt>
                    {keys.split(' ').map((key) => (
                      <kbd key={key}>{key}</kbd>
                    ))}
                  </dt>
                  <dd>{does}</dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
      <footer>
        <Button onClick={closeDialog}>Close</Button>
      </footer>
    </Modal>
  );
}
