import { useEffect, useState } from 'react'

/** Whether `condition` has held for `delay` milliseconds without a break. */
export function useLasting(condition: boolean, delay: number): boolean {
  const [hasLasted, setLasted] = useState(false)
  useEffect(() => {
    if (!condition) return undefined
    const timer = setTimeout(() => setLasted(true), delay)
    return () => {
      clearTimeout(timer)
      setLasted(false)
    }
  }, [condition, delay])
  return condition && hasLasted
}
