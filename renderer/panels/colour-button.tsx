import { useState, type ReactNode } from 'react'
import {
  Button,
  ColorArea,
  ColorPicker,
  ColorSlider,
  ColorThumb,
  Dialog,
  DialogTrigger,
  parseColor,
  Popover,
  SliderTrack,
  type Color,
} from 'react-aria-components'
import { TextField } from '../controls/text-field'
import { edit, type Recipe } from '../editor/history'
import { useDragEdit, useEditor } from '../editor/hooks'
import { notify } from '../editor/notice'
import { Dot } from './swatch'

const LABEL = 'Recolour'

interface ColourProps {
  name: string
  colour: string
  recolour: (hex: string) => Recipe
}

const hexOf = (colour: Color): string => colour.toString('hex').toLowerCase()

function Picker({ colour, recolour }: ColourProps): ReactNode {
  const editor = useEditor()
  // A grey has no hue, so the last colour that was dragged to is kept as it was given.
  const [dragged, setDragged] = useState<Color>()
  const { onChange, onChangeEnd } = useDragEdit(LABEL, (next: Color) => {
    setDragged(next)
    return recolour(hexOf(next))
  })
  const type = (text: string): void => {
    const digits = /^\s*#?([\da-f]{6}|[\da-f]{3})\s*$/i.exec(text)?.[1]
    if (digits) edit(editor, LABEL, recolour(hexOf(parseColor(`#${digits}`))))
    else notify(editor, 'A colour is six hex digits, such as #3d8fd6.')
  }
  return (
    <ColorPicker value={dragged && hexOf(dragged) === colour ? dragged : colour} onChange={onChange}>
      <ColorArea
        className="colour-area"
        colorSpace="hsb"
        xChannel="saturation"
        yChannel="brightness"
        onChangeEnd={onChangeEnd}
      >
        <ColorThumb className="colour-thumb" />
      </ColorArea>
      <ColorSlider colorSpace="hsb" channel="hue" onChangeEnd={onChangeEnd}>
        <SliderTrack className="colour-track">
          <ColorThumb className="colour-thumb" />
        </SliderTrack>
      </ColorSlider>
      <TextField label="Hex" value={colour} onChange={type} />
    </ColorPicker>
  )
}

export function ColourButton({ children, ...props }: ColourProps & { children?: ReactNode }): ReactNode {
  return (
    <DialogTrigger>
      <Button className="icon-button" aria-label={`Colour of ${props.name}`}>
        {children ?? <Dot colour={props.colour} />}
      </Button>
      <Popover className="popover" placement="right top">
        <Dialog className="colour-picker" aria-label={`Colour of ${props.name}`}>
          <Picker {...props} />
        </Dialog>
      </Popover>
    </DialogTrigger>
  )
}
