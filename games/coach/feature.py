from games.coach.judge import forget_old_proofs
from games.play.registry import Feature


class Coach(Feature):
    background_tasks = (forget_old_proofs,)


FEATURE = Coach()
