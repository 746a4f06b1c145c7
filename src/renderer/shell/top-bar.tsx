import { useQuery } from '@tanstack/react-query';
import {
  ArrowLeft,
  ArrowRight,
  ChartColumn,
  Database,
  FileText,
  FlaskConical,
  House,
  Keyboard,
  Moon,
  Play,
  Plus,
  Search,
  Settings,
  Sun,
  Tags,
} from 'lucide-react';
import type { ReactNode } from 'react';
import icon from '../../../build/icon.svg';
import { SCREENS } from '../../host/channel';
import { queries } from '../api/client';
import { hrefOf } from '../navigation/href';
import { Button, IconButton } from '../ui/buttons';
import { openDialog } from '../ui/dialog-host';
import { MOD } from '../ui/keys';
import { runCommand } from './commands';
import { DatabaseDialog } from './database-dialog';
import { useTheme } from './use-theme';
import './shell.css';

const ICONS = {
  Runs: FlaskConical,
  Replay: Play,
  Review: Tags,
  Compare: ChartColumn,
  Prompts: FileText,
  Tasks: House,
};

export function TopBar({ screen }: { readonly screen: string }): ReactNode {
  const { other, setTheme } = useTheme();
  const database = useQuery(queries.workspace.describe.queryOptions()).data?.database;
  return (
    <header className="top-bar">
      <span className="brand">
        <img src={icon} alt="" /> <span>PRISM Workbench</span>
      </span>
      <span className="icon-row">
        <IconButton
          Icon={ArrowLeft}
          label="Back"
          keys="Alt+←"
          onClick={() => runCommand({ name: 'back' })}
        />
        <IconButton
          Icon={ArrowRight}
          label="Forward"
          keys="Alt+→"
          onClick={() => runCommand({ name: 'forward' })}
        />
      </span>
      <nav aria-label="Screens">
        {SCREENS.map((title, index) => {
          const [name, Icon] = [title.toLowerCase(), ICONS[title]];
          return (
            <a
              key={name}
              href={hrefOf([name])}
              aria-current={name === screen ? 'page' : undefined}
              title={`${title} (Alt+${index + 1})`}
            >
              <Icon /> {title}
            </a>
          );
        })}
      </nav>
      <button type="button" className="finder" onClick={() => runCommand({ name: 'palette' })}>
        <Search /> <span className="grow">Search</span> <kbd>{MOD} K</kbd>
      </button>
      <span className="icon-row">
        <IconButton
          Icon={Database}
          label="Database"
          keys={database}
          onClick={() => openDialog(<DatabaseDialog />)}
        />
        <IconButton
          Icon={Keyboard}
          label="Keyboard shortcuts"
          keys="?"
          onClick={() => runCommand({ name: 'shortcuts' })}
        />
        <IconButton
          Icon={other === 'dark' ? Moon : Sun}
          label={`Use the ${other} theme`}
          onClick={() => setTheme(other)}
        />
        <IconButton
          Icon={Settings}
          label="Settings"
          onClick={() => runCommand({ name: 'settings' })}
        />
      </span>
      <Button
        Icon={Plus}
        look="primary"
        title="New run (N)"
        onClick={() => runCommand({ name: 'new-run' })}
      >
        New run
      </Button>
    </header>
  );
}
