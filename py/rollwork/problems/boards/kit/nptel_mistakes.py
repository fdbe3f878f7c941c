"""What the known mistakes of NPTEL's two problems share."""

from rollwork.sentences import tr

WHERE_IT_STARTS = tr("At which index does your loop start?")
