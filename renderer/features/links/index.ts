import { Link2 } from 'lucide-react'
import { marksAt } from '../../canvas/labels'
import type { Feature } from '../feature'
import { LinkFields } from './link-fields'
import { linkNodes } from './link-nodes'
import { linkTool } from './link-tool'
import { linksInSpace } from './links-in-space'

export const links: Feature = {
  tools: [{ id: 'link', tool: linkTool, key: 'L', icon: Link2, section: 'place' }],
  overlays: [linkNodes],
  inSpace: linksInSpace,
  labels: (scene) => ({
    labels: [],
    marks: marksAt(
      scene,
      scene.level.links.flatMap(({ from, to }) => [from, to]),
    ),
  }),
  inspectors: { links: { title: 'Link', Content: LinkFields } },
}
