; Euclid's algorithm, counting its steps.  The arguments come in r1 and r2,
; and r3 is a callee-save.  Try: tigerc --listing --registers=3 gcd.tac
        saved := r3
        a := r1
        b := r2
        steps := 0
again:  if a >= b goto ordered
        t := a
        a := b
        b := t
ordered:
        a := a - b
        steps := steps + 1
        if a > 0 goto again
        r1 := b
        r2 := steps
        r3 := saved
        return r1, r2, r3
