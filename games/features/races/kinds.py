from games.features.races.demon.kind import Demon
from games.features.races.kind import Kind
from games.features.races.models import RaceKind
from games.features.races.solitaire import Solitaire

KINDS: dict[str, Kind] = {RaceKind.RACE: Solitaire(), RaceKind.DEMON: Demon()}
