import { startRelay } from '../../relay/relay.ts';
import { bold, dim, type Globals } from '../output.ts';

export interface RelayFlags extends Globals {
  readonly port?: number;
  readonly host?: string;
}

export async function runRelay({ port, host, json }: RelayFlags): Promise<void> {
  const { url, close } = await startRelay({ port, host });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void close());
  const lines = [
    `The relay is running. It serves the browser edition at:\n\n  ${bold(url)}\n`,
    ...(host === undefined
      ? [dim('Only this computer can connect. Put a proxy with HTTPS in front of it, or use --host.')]
      : []),
    dim('Ctrl+C stops it. It stores nothing, and links work again when it is back.'),
  ];
  console.log(json ? JSON.stringify({ url }) : lines.join('\n'));
}
