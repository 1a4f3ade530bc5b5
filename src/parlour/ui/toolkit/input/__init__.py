"""From keys, buttons and the mouse to actions. Code outside this folder imports the names gathered here."""

from parlour.ui.toolkit.input.bindings import DEFAULTS, SLOTS, Bindings, BindingSlot
from parlour.ui.toolkit.input.inputs import (
    ARROWS,
    Action,
    Captured,
    CaretMoved,
    Composing,
    Device,
    Dropped,
    Erased,
    Input,
    Interrupted,
    Listening,
    Pasted,
    PasteWanted,
    PointerDown,
    PointerMoved,
    PointerUp,
    Press,
    Release,
    Scrolled,
    Tabbed,
    Typed,
)
