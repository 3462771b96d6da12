import type { FunctionComponent, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Audience } from '../src/table/protocol/wire';
import { language, setLanguage, t } from '../src/text/translate';
import type { LineState, SocketChannel } from './channel/socket';
import { Banner } from './parts/banner';
import { Empty } from './parts/empty';
import './styles/browser.css';

export interface ServedProps {
  readonly channel: SocketChannel;
  readonly pages: Readonly<Record<Audience, FunctionComponent>>;
}

function troubleText(trouble: LineState['trouble']): string {
  if (trouble === 'stopped')
    return t('The game master has stopped the table. This page comes back when it starts again.');
  if (trouble === 'crowded') return t('Too many pages are open with this link, or at this table. Close one.');
  return t('The connection is lost. What you do now is sent once it is back.');
}

/** The toolkit and a few of our own rules tell a dark theme by the class that the editor would set. */
function followColorScheme(): void {
  const dark = matchMedia('(prefers-color-scheme: dark)');
  const follow = (): void => void (document.body.className = dark.matches ? 'vscode-dark' : 'vscode-light');
  dark.addEventListener('change', follow);
  follow();
}

/** A page in a browser. Its link says whose page it is. */
export function Served({ channel, pages }: ServedProps): VNode {
  const [{ welcome, trouble }, setLine] = useState<LineState>({});
  useLayoutEffect(() => {
    followColorScheme();
    channel.open((line) => {
      const { documentElement } = document;
      if (line.welcome) {
        setLanguage(line.welcome.language);
        documentElement.dataset['audience'] = line.welcome.audience;
      }
      documentElement.lang = language();
      setLine(line);
    });
  }, []);
  if (trouble === 'unknown-link') {
    return (
      <main>
        <Empty
          icon="hidden"
          title={t('This link does not open the table')}
          text={t('It was replaced, or cut short when it was copied. Ask the game master for yours.')}
        />
      </main>
    );
  }
  const Page = welcome && pages[welcome.audience];
  return (
    <>
      <div class="line-trouble">{trouble && <Banner tone="warning" text={troubleText(trouble)} />}</div>
      {Page && <Page />}
    </>
  );
}
