/** The one gate for messages from the window: it checks the sender and the payload, and gives errors as data. */
import { ipcMain, type IpcMainInvokeEvent } from 'electron'
import { z } from 'zod'
import { fileName, parseWith } from '../../shared/base/validation'
import { CHANNELS, replyOf, type Progress } from '../../shared/protocol/bridge'
import { REQUEST_SCHEMAS, type Payload, type RequestName } from '../../shared/protocol/requests'
import { offerFile, tellWindow, type Editor } from './editor'
import { PAGE } from './page'
import { HANDLERS } from './requests/table'

const envelope = z.object({
  name: z.enum(Object.keys(REQUEST_SCHEMAS) as RequestName[]),
  payload: z.unknown().optional(),
  task: z.int().optional(),
})

function isOwnPage({ window }: Editor, { sender, senderFrame }: IpcMainInvokeEvent): boolean {
  return sender === window.webContents && senderFrame === sender.mainFrame && senderFrame.url === PAGE
}

async function dispatch<Name extends RequestName>(
  editor: Editor,
  name: Name,
  data: unknown,
  task?: number,
): Promise<unknown> {
  const payload = parseWith<unknown>(REQUEST_SCHEMAS[name], data, [name]) as Payload<Name>
  const controller = new AbortController()
  if (task === undefined) return HANDLERS[name](editor, payload, { signal: controller.signal, report: () => undefined })
  const report = (progress: Progress): void => {
    isWorking = true
    tellWindow(editor, { type: 'progress', task, progress })
  }
  // Until it reports, a request may be waiting in a native dialog, which no signal ends.
  let isWorking = false
  const result = Promise.resolve(HANDLERS[name](editor, payload, { signal: controller.signal, report }))
  editor.tasks.set(task, {
    cancel() {
      controller.abort()
      return Promise.allSettled(isWorking ? [result] : [])
    },
  })
  try {
    return await result
  } finally {
    editor.tasks.delete(task)
  }
}

export function serveWindow(editor: Editor): void {
  const handle = (channel: string, act: (message: unknown) => unknown): void =>
    ipcMain.handle(channel, (event, message) =>
      replyOf(() => {
        if (!isOwnPage(editor, event)) throw new Error('the sender is not the editor')
        return act(message)
      }),
    )

  handle(CHANNELS.request, (message) => {
    const { name, payload, task } = parseWith(envelope, message)
    return dispatch(editor, name, payload, task)
  })
  handle(CHANNELS.drop, (path) => offerFile(editor, parseWith(fileName, path)))
}
