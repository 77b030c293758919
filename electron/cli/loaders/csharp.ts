import { shipped, type LoaderFiles } from './shipped'

export const CSHARP_LOADERS: Record<string, () => LoaderFiles> = {
  csharp: () => ({ 'PathMap.cs': shipped('resources/csharp/PathMap.cs') }),
}
