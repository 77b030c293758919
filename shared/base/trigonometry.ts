/** Sine and cosine of an angle in degrees, by arithmetic alone: `Math.sin` differs between JavaScript engines. */
export function sineAndCosine(degrees: number): [sine: number, cosine: number] {
  const quarters = Math.round(degrees / 90)
  const rest = ((degrees - quarters * 90) * Math.PI) / 180
  // Within 45° of zero, ten terms of each Taylor series are exact to the last bit or two.
  let sine = 1
  let cosine = 1
  for (let power = 20; power > 0; power -= 2) {
    sine = 1 - (sine * rest * rest) / (power * (power + 1))
    cosine = 1 - (cosine * rest * rest) / (power * (power - 1))
  }
  sine *= rest
  for (let turn = quarters & 3; turn > 0; turn--) [sine, cosine] = [cosine, 0 - sine]
  return [sine, cosine]
}
