"""One hand of Telefon."""

from rules.reference.layout import LayoutHand


class TelefonHand(LayoutHand):
    def award(self, side):
        return 0 if self.total(side[0]) >= self.rules.award_limit else super().award(side)

    def remembered(self):
        return {"blocked": 1} if self.ending == "blocked" else {}

    def match_winners(self, scores):
        return super().match_winners(scores) if self.ending == "out" else None
