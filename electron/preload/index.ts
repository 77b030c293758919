import { contextBridge, ipcRenderer, webUtils } from 'electron'
import { CHANNELS, type Bridge, type MainEvent } from '../../shared/protocol/bridge'

const bridge: Bridge<File> = {
  request: (name, payload, task) => ipcRenderer.invoke(CHANNELS.request, { name, payload, task }),
  listen(listener) {
    const hear = (_: unknown, event: MainEvent): void => listener(event)
    ipcRenderer.on(CHANNELS.event, hear)
    return () => void ipcRenderer.off(CHANNELS.event, hear)
  },
  offerDroppedFile: (file) => void ipcRenderer.invoke(CHANNELS.drop, webUtils.getPathForFile(file)),
}

contextBridge.exposeInMainWorld('navpaint', bridge)
