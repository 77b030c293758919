import { Repeat2, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import type { ExportFormatInfo } from '../../../shared/protocol/requests'
import { IconButton } from '../../controls/button'
import { Switch } from '../../controls/switch'
import { useEditor, useFile } from '../../editor/hooks'
import { request } from '../../editor/main-process/bridge'
import { baseName, setExportOnSave } from './exporting'

interface ExportListProps {
  formats: ExportFormatInfo[]
  onRepeat: (path: string) => void
}

/** The files that the level has been exported to. */
export function ExportList({ formats, onRepeat }: ExportListProps): ReactNode {
  const editor = useEditor()
  const exports = useFile(({ file }) => file.exports)
  if (!exports?.length) return null
  return (
    <section className="export-list" aria-label="This level’s exports">
      <h3>This level’s exports</h3>
      <ul>
        {exports.map(({ path, format, agent, floor, onSave }) => (
          <li key={path} aria-label={baseName(path)}>
            <span className="ellipsis" title={path}>
              {baseName(path)}{' '}
              <span className="muted">
                {[formats.find(({ id }) => id === format)?.label, agent, floor].filter(Boolean).join(' · ')}
              </span>
            </span>
            <Switch label="On save" isSelected={onSave} onChange={(isOn) => void setExportOnSave(editor, path, isOn)} />
            <IconButton icon={Repeat2} label={`Export ${baseName(path)} again`} onPress={() => onRepeat(path)} />
            <IconButton
              icon={Trash2}
              label={`Take ${baseName(path)} off the list`}
              onPress={() => void request('forgetExport', path).then((file) => editor.file.setState({ file }))}
            />
          </li>
        ))}
      </ul>
    </section>
  )
}
