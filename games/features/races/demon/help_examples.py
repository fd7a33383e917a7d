"""The example moves in Racing Demon's help. A test checks each example's `allowed` against the rules."""

from django.utils.translation import gettext_lazy as _

from games.core.pages.help_examples import example

EXAMPLES = {
    "foundations": (
        example(True, "waste:AS > foundation:", _("Any Ace starts a new foundation.")),
        example(True, "reserve:3H > foundation:2H", _("Your 3 of hearts follows anyone’s 2 of hearts.")),
    ),
    "late": (example(False, "reserve:3H > foundation:3H", _("A rival’s 3 of hearts got there first.")),),
    "columns": (
        example(True, "reserve:JS > column:QH", _("A black Jack goes on a red Queen.")),
        example(True, "run:9S8D > column:TH", _("The black 9 goes on the red 10, and takes the 8 with it.")),
        example(False, "waste:KC > column:AH", _("Nothing goes on an Ace.")),
    ),
}
