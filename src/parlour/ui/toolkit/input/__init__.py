"""From keys, buttons and the mouse to actions."""
