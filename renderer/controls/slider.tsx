import type { ReactNode } from 'react'
import { Slider as AriaSlider, SliderThumb, SliderTrack } from 'react-aria-components'
import { FieldLabel, type FieldProps } from './field-label'

interface SliderProps extends FieldProps {
  value: number
  min: number
  max: number
  step?: number
  /** Called all through a drag. */
  onChange: (value: number) => void
  onChangeEnd?: (value: number) => void
}

export function Slider({ label, hideLabel, min, max, ...rest }: SliderProps): ReactNode {
  return (
    <AriaSlider {...rest} className="field" minValue={min} maxValue={max}>
      <FieldLabel label={label} hideLabel={hideLabel} />
      <SliderTrack className="slider-track">
        {({ state }) => (
          <>
            <span className="slider-fill" style={{ width: `${state.getThumbPercent(0) * 100}%` }} />
            <SliderThumb className="slider-thumb" />
          </>
        )}
      </SliderTrack>
    </AriaSlider>
  )
}
