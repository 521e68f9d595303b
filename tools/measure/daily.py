"""Measures the search for each day's dice over a year of dates: python -m tools.measure.daily"""

import time
from datetime import date, timedelta
from statistics import mean, median

from ludo_audio.bots.careful import careful
from ludo_audio.game import daily
from ludo_audio.game.record import Daily, replay
from ludo_audio.rules import Moved
from ludo_audio.rules.moves import distinct

YEAR = [date(2027, 1, 1) + timedelta(days=number) for number in range(365)]


def main() -> None:
    tried, seconds, rolls, choices, moves, differing = [], [], [], [], 0, 0
    for day in YEAR:
        began = time.process_time()
        seed = daily.seed_of(day)
        seconds.append(time.process_time() - began)
        tried.append(seed + 1)
        line = daily.winning_line(daily.game_of(Daily(day, seed, False), "")).game
        rolls.append(len(line.plays))
        made = [step for step in replay(line) if isinstance(step.event, Moved)]
        choices.append(sum(step.event.seat == daily.ME and len(distinct(step.before.moves)) > 1 for step in made))
        moves += len(made)
        differing += sum(careful(step.before) != step.event.move for step in made)
    print(f"Seeds that qualify: {len(YEAR)} of {sum(tried)}, {len(YEAR) / sum(tried):.1%}; at most {max(tried)} tried.")
    print(f"Processor time for a day: median {median(seconds) * 1000:.0f} ms, worst {max(seconds) * 1000:.0f} ms.")
    print(f"Rolls in the winning line: median {median(rolls)}, {min(rolls)} to {max(rolls)}.")
    print(f"The person's choices in it: mean {mean(choices):.0f}, at least {min(choices)}.")
    print(f"Moves that careful with floats would make otherwise: {differing} of {moves}.")


if __name__ == "__main__":
    main()
