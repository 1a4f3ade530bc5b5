"""The parts that a screen's tree is made of. Code outside this folder imports the names gathered here."""

from parlour.ui.toolkit.widgets.buttons import Button, CardButton
from parlour.ui.toolkit.widgets.chart import Chart, Plot
from parlour.ui.toolkit.widgets.choices import Choice, Segments, speed_choice
from parlour.ui.toolkit.widgets.containers import Along, Centred, Column, Grid, Panel, Row, Toolbar
from parlour.ui.toolkit.widgets.form import Form
from parlour.ui.toolkit.widgets.leaves import Animation, Drawing, FocusNote, Icon, Spacer, Text
from parlour.ui.toolkit.widgets.scroll import Scroll
from parlour.ui.toolkit.widgets.toasts import Toasts
from parlour.ui.toolkit.widgets.widget import Control, Widget
