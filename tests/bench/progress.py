"""How often Progress calls a change in simulated players who have not changed, and in those who have."""

from collections import Counter

from support.progress import UNCHANGED, Learner, verdicts

NULL_RUNS, CHANGED_RUNS = 2000, 300
CHANGES = {
    "100 Elo stronger": ({"gain": 100}, "rating"),
    "200 Elo stronger": ({"gain": 200}, "rating"),
    "A quarter fewer blunders": ({"errors": 0.75}, "blunders"),
    "Half the blunders": ({"errors": 0.5}, "blunders"),
    "Half the hanging pieces": ({"errors": 0.5}, "hanging"),
    "Half the time trouble": ({"errors": 0.5}, "trouble"),
    "Half the wins thrown away": ({"errors": 0.5}, "thrown"),
    "Half the repeats": ({"errors": 0.5}, "repeats"),
}


def main():
    print(f"| Unchanged ({NULL_RUNS:,} players each) | Any claim | Which |\n|---|---|---|")
    for seed, (name, player) in enumerate(UNCHANGED.items()):
        runs = list(verdicts(player, NULL_RUNS, seed))
        which = ", ".join(f"{key} {n}" for key, n in Counter(key for run in runs for key in run).most_common())
        print(f"| {name} | {sum(map(bool, runs)) / NULL_RUNS:.1%} | {which} |", flush=True)
    print(f"\n| Changed ({CHANGED_RUNS} players each) | Seen at 100 games a month | At 300 |\n|---|---|---|")
    for name, (traits, measure) in CHANGES.items():
        runs = (verdicts(Learner(games=games, **traits), CHANGED_RUNS, games) for games in (100, 300))
        seen = [sum(run.get(measure) == 1 for run in each) / CHANGED_RUNS for each in runs]
        print(f"| {name} | {seen[0]:.0%} | {seen[1]:.0%} |", flush=True)
