"""How often habits, the clock and the slump make a claim about simulated players whose truth is known."""

from collections import Counter

from support.habits import NO_HABIT, PLANTED, claims_found, simulate_habits

NULL_RUNS, PLANTED_RUNS = 100, 20


def main():
    print(f"| No habit ({NULL_RUNS} players each) | Any claim | Which |\n|---|---|---|")
    for row, (name, player) in enumerate(NO_HABIT.items()):
        runs = [claims_found(simulate_habits(player, row * NULL_RUNS + seed)) for seed in range(NULL_RUNS)]
        which = ", ".join(f"`{key}` {n}" for key, n in Counter(key for run in runs for key in run).most_common())
        print(f"| {name} | {sum(map(bool, runs)) / NULL_RUNS:.0%} | {which} |", flush=True)
    print(f"\n| Planted habit ({PLANTED_RUNS} players each) | Found |\n|---|---|")
    for name, (player, key, direction) in PLANTED.items():
        hits = sum(claims_found(simulate_habits(player, seed)).get(key) == direction for seed in range(PLANTED_RUNS))
        print(f"| {name} | {hits / PLANTED_RUNS:.0%} |", flush=True)
