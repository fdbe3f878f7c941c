"""How the input of NPTEL I is read and written."""

from rollwork.problems.boards import nptel
from rollwork.problems.formats import Format, one_case
from rollwork.problems.layout import Layout
from rollwork.reading.outline import Outline

FORMAT = Format(
    one_case(nptel.read_board), nptel.write_board, Layout(Outline([nptel.PAIRS_OUTLINE]))
)
