"""What the other folders may use of `hidden`, besides its public names."""

from dominokit.hidden._slots import fill_slots, possible_in_slots
from dominokit.hidden._uniform_deals import Spreader, Ways, count_spreads, merge_places

__all__ = ["Spreader", "Ways", "count_spreads", "fill_slots", "merge_places", "possible_in_slots"]
