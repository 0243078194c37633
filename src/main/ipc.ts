import { ipcMain, type IpcMainInvokeEvent, type WebContents } from 'electron';
import * as z from 'zod';
import { Interruption, UsageError } from '@/shared/errors';
import { requests, type Events, type RequestInput, type RequestName, type RequestResult } from '@/shared/ipc';
import { CHANNELS, type Reply } from '@/shared/ipc/channels';
import { pathSchema } from '@/shared/ipc/files';
import { allowReading } from './files/access';
import { trustHostOf } from './files/network';
import { explainError } from './files/system-errors';
import { PAGE_ORIGIN } from './pages';

type Handler<Name extends RequestName> = (
  input: RequestInput<Name>,
  page: WebContents,
) => RequestResult<Name> | Promise<RequestResult<Name>>;

export type Handlers = { readonly [Name in RequestName]?: Handler<Name> };

const everyPageHandlers: Handlers = {};
const onePageHandlers = new WeakMap<WebContents, Handlers>();

/** Answers requests from any of our pages. */
export function handle(handlers: Handlers): void {
  Object.assign(everyPageHandlers, handlers);
}

/** Answers requests from one page alone, so that an export's page cannot save, nor the editor write an export. */
export function handleFor(page: WebContents, handlers: Handlers): void {
  onePageHandlers.set(page, { ...onePageHandlers.get(page), ...handlers });
}

export function tell<Name extends keyof Events>(page: WebContents, name: Name, payload: Events[Name]): void {
  if (!page.isDestroyed()) page.send(CHANNELS.event, name, payload);
}

/** Refuses any sender but the top frame of one of our own pages. */
function checkSender({ sender, senderFrame }: IpcMainInvokeEvent): void {
  if (senderFrame !== sender.mainFrame || senderFrame.origin !== PAGE_ORIGIN) throw new Error('Unknown sender.');
}

function answer(page: WebContents, name: RequestName, input: unknown): unknown {
  const handler = onePageHandlers.get(page)?.[name] ?? everyPageHandlers[name];
  if (!Object.hasOwn(requests, name) || !handler) throw new Error(`This page cannot ask for "${name}".`);
  const parsed = requests[name].input.safeParse(input);
  if (!parsed.success) throw new Error(`The request "${name}" is malformed.`);
  return (handler as (input: unknown, page: WebContents) => unknown)(parsed.data, page);
}

async function replyWith(work: () => unknown): Promise<Reply> {
  try {
    return { value: await work() };
  } catch (error) {
    return {
      error: explainError(error),
      isUsageError: error instanceof UsageError,
      isInterruption: error instanceof Interruption,
    };
  }
}

export function setupIpc(): void {
  handle({
    batch: (asked, page) =>
      Promise.all(asked.map(({ name, input }) => replyWith(() => answer(page, name as RequestName, input)))),
  });
  ipcMain.handle(CHANNELS.request, (event, name, input) =>
    replyWith(() => {
      checkSender(event);
      return answer(event.sender, name, input);
    }),
  );
  ipcMain.handle(CHANNELS.userFiles, (event, paths) => {
    checkSender(event);
    const given = z.array(pathSchema).parse(paths);
    given.forEach(trustHostOf);
    allowReading(event.sender, given);
  });
}
