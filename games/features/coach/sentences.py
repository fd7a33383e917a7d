"""The coach's reasons in a player's words. `games/fair` works out the facts."""

from django.utils.translation import gettext as _

from games.fair.drawbacks import Drawback, Loss
from games.fair.faults import Fault, Flaw
from games.fair.findings import Choice
from games.fair.purposes import Aim, Purpose
from games.rules.cards import RANKS, Card


def card_name(card: Card) -> str:
    if not card:
        return ""
    courts = {"A": _("Ace"), "J": _("Jack"), "Q": _("Queen"), "K": _("King")}
    suits = {"C": _("clubs"), "D": _("diamonds"), "H": _("hearts"), "S": _("spades")}
    rank = courts.get(card[0]) or str(RANKS.index(card[0]) + 1)
    return _("%(rank)s of %(suit)s") % {"rank": rank, "suit": suits[card[1]]}


def purpose_text(purpose: Purpose) -> str:
    return {
        Aim.WINS: _("It wins the game."),
        Aim.CLEARS_RESERVE: _("It clears the reserve."),
        Aim.TURNS_UP_RESERVE: _("It turns up the next reserve card."),
        Aim.EMPTIES_COLUMN: _("It empties a column, so the reserve gives up a card."),
        Aim.SAFE: _("No column can need this card any more."),
        Aim.MAKES_PLACE: _("It makes a place for the %(card)s."),
        Aim.LETS_GO_HOME: _("It lets the %(card)s go home."),
        Aim.UNCOVERS: _("It frees the %(card)s beneath."),
        Aim.BRINGS_UP: _("It regroups the stock, so that the %(card)s comes up."),
        Aim.OPENS_GAP: _("It opens a gap for a card from the waste."),
        Aim.EMPTIES_FOR_ANY: _("It opens a gap, which takes any card."),
        Aim.FREES_RESERVE: _("It frees the %(card)s in the reserve."),
        Aim.SHOWS_STOCK: _("It shows more of the stock."),
        Aim.REARRANGES: _("It only rearranges the columns."),
        Aim.GOES_HOME: _("It brings another card home."),
        Aim.FILLS_GAP: _("It starts a new column in the gap."),
        Aim.BUILDS: _("It gives that column a new card to build on."),
    }[purpose.aim] % {"card": card_name(purpose.card)}


def fault_text(fault: Fault) -> str:
    if fault.flaw == Flaw.PACKS_TOO_SOON and fault.card == fault.other:
        text = _("The %(card)s could go home. In a column, it holds up its suit once a card covers it.")
    elif fault.flaw == Flaw.OTHER and fault.card == fault.other:
        text = _("The %(card)s has a better place.")
    else:
        text = _fault_texts()[fault.flaw]
    text %= {"card": card_name(fault.card), "other": card_name(fault.other)}
    before = fault.drawback and _drawback_text(fault.card, fault.drawback)
    return " ".join(filter(None, (before, text, fault.instead and purpose_text(fault.instead))))


def _drawback_text(card: Card, drawback: Drawback) -> str:
    faults = _fault_texts()
    return {
        Loss.HOME: _("This takes the %(card)s back from its foundation."),
        Loss.REACH: faults[Flaw.NEEDED_FROM_STOCK],
        Loss.HOLDER: faults[Flaw.HOLDER_NEEDED],
        Loss.PLACE: faults[Flaw.PLACE_NEEDED],
        Loss.COVERED: _("This covers the %(other)s, which must then wait for the %(card)s."),
        Loss.GAP: _("The %(card)s fills a gap that another card may need."),
    }[drawback.loss] % {"card": card_name(card), "other": card_name(drawback.other)}


def _fault_texts() -> dict[Flaw, str]:
    return {
        Flaw.BURIES: _(
            "This buries the %(other)s under the %(card)s. The %(other)s must go home first, so now neither can."
        ),
        Flaw.LEAVES_NO_MOVE: _("This move leaves you with no card to play."),
        Flaw.TURNS_PAST: _(
            "Turning past the %(card)s puts it out of reach: the next pass does not bring it up."
        ),
        Flaw.OUT_OF_REACH: _("Leave it for now: taking the %(card)s puts the %(other)s out of reach."),
        Flaw.WRONG_CARD: _("The %(other)s fits there too, and only one of the two can have that place."),
        Flaw.COVERS_BASE: _(
            "This covers the %(other)s, a base card. Its suit cannot start until the %(card)s, "
            "the last of its own suit, has gone home."
        ),
        Flaw.TAKES_PLACE: _("Keep the %(card)s in play: the %(other)s can go on it."),
        Flaw.HOME_TOO_SOON: _("With the %(card)s home, no card is left that the %(other)s could go on."),
        Flaw.BLOCKS_RESERVE: _("This move leaves no way to get the %(card)s off the reserve."),
        Flaw.DELAYS_RESERVE: _("After this, it takes more moves to get the %(card)s off the reserve."),
        Flaw.PACKS_TOO_SOON: _("This covers the %(other)s, which could go home now."),
        Flaw.MISSES_REGROUPING: _(
            "Playing the %(card)s instead would bring up the %(other)s, which has a place."
        ),
        Flaw.USES_LAST_GAP: _("The %(card)s fills the last gap, which the better move keeps open."),
        Flaw.ENDS_GAPS: _("This move leaves no way to empty a column."),
        Flaw.BEFORE_RESERVE: _("Turn up the next reserve card first, and then decide about the %(card)s."),
        Flaw.COVERS_LAST_PLACE: _("The %(card)s takes a place that the %(other)s, in the reserve, may need."),
        Flaw.LOSES_HOLDER: _("Once the %(card)s is home, the %(other)s cannot go on it."),
        Flaw.COVERS_NEARER_CARD: _(
            "This covers the %(other)s, which is nearer to going home than the %(card)s and must now wait for it."
        ),
        Flaw.LEAVES_BEHIND: _("Play the %(card)s before you turn the stock: the passes are limited."),
        Flaw.BEFORE_TURNING: _("Turn the stock instead, to see more of its cards."),
        Flaw.HOLDER_NEEDED: _("Keep the %(card)s in play: the %(other)s may need to go on it."),
        Flaw.PLACE_NEEDED: _("The %(card)s takes a place that the %(other)s may need."),
        Flaw.GAP_NEEDED: _("The %(card)s fills a gap that the %(other)s may need."),
        Flaw.NEEDED_HOME: _("This covers the %(other)s, which may need to go home before the %(card)s."),
        Flaw.NEEDED_FROM_STOCK: _(
            "Taking the %(card)s now regroups the stock, so the %(other)s may not come up later, when you need it."
        ),
        Flaw.WRONG_TWIN: _("The %(card)s has two places. Take the other, and keep the %(other)s free."),
        Flaw.OTHER: _("Play the %(other)s instead."),
    }


def reason_text(reason: Purpose | Fault) -> str:
    return fault_text(reason) if isinstance(reason, Fault) else purpose_text(reason)


def choice_text(choice: Choice) -> str:
    sentences = [reason_text(choice.reason)]
    if choice.dead_end:
        sentences.append(fault_text(choice.dead_end))
    if choice.unseen:
        text = _(
            "You had not seen the %(card)s yet, but a look through the stock would have shown it. "
            "Make it a habit to turn through the whole stock before your first move."
        )
        sentences.append(text % {"card": card_name(choice.unseen)})
    return " ".join(sentences)
