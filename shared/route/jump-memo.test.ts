import { expect, it } from 'vitest'
import { beginRecord, createJumpMemo, dropRecords, END, findRecord, markScanned } from './jump-memo'

it('drops a record for a change to any node that it scanned, and for no other', () => {
  for (let top = 0; top < 10; top++) {
    for (let left = 0; left < 10; left++) {
      const memo = createJumpMemo()
      const record = beginRecord(memo, 42, 1, 0)
      markScanned(memo, record, 6, 2)
      markScanned(memo, record, 3, 7)
      memo.words[record + END] = memo.used
      dropRecords(memo, { left, top, right: left + 1, bottom: top + 1 })
      const wasScanned = left >= 3 && left <= 6 && top >= 2 && top <= 7
      expect(findRecord(memo, 42, 1), `${left}, ${top}`).toBe(wasScanned ? 0 : record)
    }
  }
})
