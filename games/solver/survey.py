"""The share of all deals that can be won, estimated from a sample."""

import math
from dataclasses import dataclass
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class SurveyResult:
    winnable: int = 0
    lost: int = 0
    unknown: int = 0

    @property
    def deals(self) -> int:
        return self.winnable + self.lost + self.unknown

    @property
    def proven(self) -> float:
        return self.winnable / self.deals

    @property
    def interval(self) -> tuple[float, float]:
        """95% confidence. Undecided deals count as lost for the low end and as won for the high end."""
        return self._wilson(self.winnable, -_Z), self._wilson(self.winnable + self.unknown, _Z)

    def _wilson(self, wins: int, z: float) -> float:
        spread = z * math.sqrt(wins * (self.deals - wins) / self.deals + z * z / 4)
        bound = (wins + z * z / 2 + spread) / (self.deals + z * z)
        return max(0.0, round(bound, 6))  # rounded, so as to be exactly 0 or 1 at the ends
