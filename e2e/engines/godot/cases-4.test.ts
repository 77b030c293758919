import { testCases } from './case-tests'

testCases(4)
