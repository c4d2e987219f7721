"""A record names its game, so other rules need another name."""

import attrs
import pytest

from dominokit import Block, InvalidRules, Match
from dominokit.layout import FixedBonus


def test_changed_rules_cannot_keep_the_parents_name():
    class Mine(Block):
        def rules(self):
            return attrs.evolve(super().rules(), settlement=FixedBonus(3))

    with pytest.raises(InvalidRules, match="Mine needs a name of its own"):
        Mine()


def test_a_subclass_with_the_same_rules_can():
    class Mine(Block):
        pass

    assert Match.from_json(Match.start(Mine(), seed=1).to_json()).game == Block()
