"""How often habits, the clock and the slump make a claim about simulated players whose truth is known."""

from support.habits import NO_HABIT, PLANTED, claims_found, simulate_habits

NULL_RUNS, PLANTED_RUNS = 200, 30


def main():
    print(f"| No habit ({NULL_RUNS} players each) | Any claim |\n|---|---|")
    for row, (name, player) in enumerate(NO_HABIT.items()):
        hits = sum(bool(claims_found(simulate_habits(player, row * NULL_RUNS + seed))) for seed in range(NULL_RUNS))
        print(f"| {name} | {hits / NULL_RUNS:.1%} |", flush=True)
    print(f"\n| Planted habit ({PLANTED_RUNS} players each) | Found |\n|---|---|")
    for name, (player, key, direction) in PLANTED.items():
        hits = sum(claims_found(simulate_habits(player, seed)).get(key) == direction for seed in range(PLANTED_RUNS))
        print(f"| {name} | {hits / PLANTED_RUNS:.0%} |", flush=True)
