"""The translations: collecting their messages, compiling them, and showing any scene in any language."""
