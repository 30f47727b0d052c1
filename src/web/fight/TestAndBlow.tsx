import common from '../styles/common.module.css';
import { Button } from '../ui/index.ts';
import { useTestAndBlow } from './use-test-and-blow.ts';

export function TestAndBlow({ who }: { who: string }) {
  return (
    <div className={common.row}>
      {useTestAndBlow(who).map(({ label, icon, run }) => (
        <Button key={label} icon={icon} onPress={run}>
          {label}
        </Button>
      ))}
    </div>
  );
}
