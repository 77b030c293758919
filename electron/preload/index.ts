import { contextBridge, ipcRenderer, webUtils } from 'electron'
import { CHANNELS, type Bridge } from '../../shared/protocol/bridge'

const bridge: Bridge<File> = {
  request: (name, payload, task) => ipcRenderer.invoke(CHANNELS.request, { name, payload, task }),
  listen: (listener) => void ipcRenderer.on(CHANNELS.event, (_, event) => listener(event)),
  offerDroppedFile: (file) => void ipcRenderer.invoke(CHANNELS.drop, webUtils.getPathForFile(file)),
}

contextBridge.exposeInMainWorld('navpaint', bridge)
