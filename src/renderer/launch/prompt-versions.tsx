import type { ReactNode } from 'react';
import type { RoleOutline } from '../../service/designs/views';
import { promptVersion } from '../shared/design-facts';
import { Button } from '../ui/buttons';

interface Props {
  readonly role: RoleOutline;
  readonly text: string;
  readonly onLoad: (text: string) => void;
}

/** A button for each of a role's built-in prompts. */
export function PromptVersions({ role, text, onLoad }: Props): ReactNode {
  const versions = Object.entries(role.prompts);
  const loaded = promptVersion(role, text);
  return (
    <div className="line" role="group" aria-label="Built-in prompts">
      <small className="muted">
        {loaded ? `This is the built-in ${loaded}.` : 'Not built in.'}
      </small>
      {versions.map(
        ([version, builtIn], place) =>
          version !== loaded && (
            <Button key={version} look="small" onClick={() => onLoad(builtIn)}>
              Load {version}
              {place > 0 && place === versions.length - 1 && ' (default)'}
            </Button>
          ),
      )}
    </div>
  );
}
