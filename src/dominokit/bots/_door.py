"""What the other folders may use of `bots`, besides its public names."""

from dominokit.bots._arena._run import MAX_MATCHES
from dominokit.bots._arena._schedule import described
from dominokit.bots._bot import checked_bots
from dominokit.bots._built_in import LEVELS, decision_for
from dominokit.bots._decision import Decision
from dominokit.bots._playing import leads, play_on
from dominokit.bots._successive_halving import MoveBudget
