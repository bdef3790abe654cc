(* The twin of matcher.tig. *)
let length, rounds = Scanf.scanf " %d %d" (fun a b -> (a, b))
let text = Array.make length 0

(* Each combinator gives a function of two arguments, and so is never applied partially. *)
let range (low : int) high =
  Sys.opaque_identity (fun at go ->
      if at < length && text.(at) >= low && text.(at) <= high then go (at + 1) else -1)

let nothing at go = go at

let both first second =
  Sys.opaque_identity (fun at go -> first at (fun later -> second later go))

let either one other =
  Sys.opaque_identity (fun at go ->
      let found = one at go in
      if found >= 0 then found else other at go)

let many item =
  let rec matches at go =
    let found = item at (fun later -> matches later go) in
    if found >= 0 then found else go at
  in
  matches

let some item = both item (many item)
let maybe item = either item nothing
let letter = range 0 9
let digit = range 10 13
let dot = range 14 14
let sign = range 15 15
let word = both letter (many (either letter digit))
let address = both word (both sign (both word (some (both dot word))))
let number = both (some digit) (both dot (both (some digit) (maybe (both sign digit))))
let wanted = either address number

let () =
  let seed = ref 3 and matches = ref 0 and total = ref 0 in
  for i = 0 to length - 1 do
    seed := ((!seed * 1103515245) + 12345) mod 2147483648;
    text.(i) <- !seed / 256 mod 17
  done;
  for _ = 1 to rounds do
    for at = 0 to length - 1 do
      let found = wanted at (fun at -> at) in
      if found >= 0 then begin
        incr matches;
        total := !total + found - at
      end
    done
  done;
  Printf.printf "%d %d\n" !matches !total
