(* The twin of pipelines.tig. *)
let rec map f = function
  | [] -> []
  | head :: tail ->
      let first = f head in
      first :: map f tail

let rec filter keeps = function
  | [] -> []
  | head :: tail -> if keeps head then head :: filter keeps tail else filter keeps tail

let rec insert precedes item = function
  | head :: tail when not (precedes item head) -> head :: insert precedes item tail
  | items -> item :: items

let rec sort precedes = function
  | [] -> []
  | head :: tail -> insert precedes head (sort precedes tail)

(* Sys.opaque_identity makes each a closure of its own, and no partial application. *)
let compose f g = Sys.opaque_identity (fun x -> f (g x))

let counter from step =
  let next = ref (from - step) in
  fun () ->
    next := !next + step;
    !next

let noise first =
  let seed = ref first in
  fun () ->
    seed := ((!seed * 1103515245) + 12345) mod 2147483648;
    !seed / 65536

let through f from = Sys.opaque_identity (fun () -> f (from ()))

let mix f one other =
  Sys.opaque_identity (fun () ->
      let first = one () in
      f first (other ()))

let take count from =
  let items = ref [] in
  for _ = 1 to count do
    items := from () :: !items
  done;
  List.rev !items

let round n =
  let scale x = (x * 3) + n
  and wrap x = x mod 10007
  and halve x = x / 2
  and is_odd x = x mod 2 <> 0
  and is_large x = x > 9000 + (n mod 500)
  and add a b = a + b
  and hash a b = ((a * 31) + b) mod 1000003
  and by_digit a b = a mod 10 <= b mod 10 in
  let items = take 400 (through wrap (mix add (counter n 7) (through halve (noise n)))) in
  let scaled = map (compose wrap (compose scale scale)) items in
  List.fold_left add 0 (map halve (filter is_odd scaled))
  + List.fold_left hash n (sort by_digit (filter is_large scaled))

let () =
  let total = ref 0 in
  for n = 1 to Scanf.scanf " %d" Fun.id do
    total := !total + round n
  done;
  Printf.printf "%d\n" !total
