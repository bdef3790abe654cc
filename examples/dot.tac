; The dot product of two vectors, printed as it grows.
; Try: tigerc --listing --registers=5 dot.tac, and then fewer registers.
        caller-save r1, r2
        live-in p, q, count
        sum := 0
next:   x := M[p]
        y := M[q]
        product := x * y
        sum := sum + product
        r1 := sum
        call print(r1)
        p := p + 8
        q := q + 8
        count := count - 1
        if count > 0 goto next
        live-out sum
