@tool
extends EditorPlugin
## The addon's classes have names of their own, so the editor lists them with no help from here.
