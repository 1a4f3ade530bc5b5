"""The parts of menus and forms. Code outside this folder imports the names gathered here."""

from parlour.ui.toolkit.old_widgets.basic import (
    OPTIONS_SHARE,
    SETTING_SHARE,
    SPEED_WIDTH,
    Button,
    Choice,
    Segments,
    Widget,
    place,
    speed_choice,
    switch,
)
from parlour.ui.toolkit.old_widgets.form import Form
from parlour.ui.toolkit.old_widgets.table import Columns, Row, day, draw_cells
from parlour.ui.toolkit.old_widgets.toolbar import Toolbar
