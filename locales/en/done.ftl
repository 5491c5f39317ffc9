### zcdiag done, and open work outside a report.

done-which = Name the turns that have been dealt with, or give --all.
done-open-now =
    { $count ->
        [0] No work from the past day is open.
        [one] One turn from the past day is open:
       *[other] { $count } turns from the past day are open:
    }
done-marked =
    { $count ->
        [0] No work is open, so nothing was marked.
        [one] This turn is marked done, and no longer counts against later turns:
       *[other] These { $count } turns are marked done, and no longer count against later turns:
    }
done-others-count =
    { $count ->
        [one] Another turn still counts against a re-send. If it has been dealt with too, run `{ $command }`.
       *[other] { $count } other turns still count against a re-send. If they have been dealt with too, run `{ $command }`.
    }
done-taken-back =
    { $count ->
        [0] There was no mark to take back.
        [one] The mark was taken back, so that turn counts again.
       *[other] { $count } marks were taken back, so those turns count again.
    }
open-age = { $length } ago
run-open-work =
    { $others ->
        [0] open work from { $length } ago: { $request }. See `{ $command }`.
       *[other] open work from { $length } ago: { $request }, and { $others } more. See `{ $command }`.
    }
error-done-needs-install = Marks belong to an install's folder or to a gateway, so an archive cannot have any.
error-no-such-turn = No turn has the id { $id }. `zcdiag turns --all` lists them.
