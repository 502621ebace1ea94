import { useLayoutEffect, useState } from "preact/hooks";
import { report } from "../../../data/report/state";
import { typedAccount } from "../../../data/sources/accounts";
import { restMs } from "../../../data/sources/lichess";
import { asFailure, Failure } from "../../../lib/failure";
import { inTurn } from "../../../lib/net/queue";
import { python } from "../../../lib/python/client";
import { setParams } from "../../../lib/route";

interface Rating {
  label: string;
  rating: number;
}

async function findRatings(): Promise<Rating[]> {
  if (report.value) return python.call("calculator.history_ratings", {});
  const account = typedAccount.value;
  if (!account) throw new Failure("bad_name", "Type your username at the top of the page first.");
  if (account.site === "lichess" && restMs() > 0) {
    throw new Failure("rate_limited", "Lichess has asked for a minute’s rest. Try again then, or type your rating in.");
  }
  return inTurn(account.site, () => python.call("calculator.site_ratings", account));
}

/** `usual` is what the field shows with nothing typed. Choosing that lets the field follow the games again. */
export function UseMyRating({ usual }: { usual?: number }) {
  const [state, setState] = useState<{ busy?: boolean; ratings?: Rating[]; problem?: string }>({});
  useLayoutEffect(() => setState({}), [typedAccount.value?.name, typedAccount.value?.site]);

  const choose = (rating: number) => setParams({ rating: rating === usual ? null : String(rating) }, { replace: true });

  function find() {
    setState({ busy: true });
    findRatings().then(
      (ratings) => {
        setState({ ratings });
        if (ratings.length === 1) choose(ratings[0]!.rating);
      },
      (error) => setState({ problem: asFailure(error).message }),
    );
  }

  return (
    <div class="row" aria-live="polite">
      <button class="link" onClick={() => state.busy || find()}>
        Use my rating
      </button>
      {state.busy && <span class="small">Looking it up…</span>}
      {state.problem && <span class="field-problem">{state.problem}</span>}
      {state.ratings?.map(({ label, rating }) => (
        <button key={label} class="chip" onClick={() => choose(rating)}>
          {label} {rating}
        </button>
      ))}
    </div>
  );
}
