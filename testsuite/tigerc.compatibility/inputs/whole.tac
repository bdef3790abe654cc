; Every kind of statement that a listing could have in version 0.1.
        live-in base, count
        caller-save r1, r2
        sum := 0
next:   if count <= 0 goto done
        item := M[base + 8]
        r1 := item
        call weigh(r1)
        sum := sum + r1
        M[base] := sum
        count := count - 1
        if sum == 7 goto early
        goto next
early:  r1 := sum
        return r1
done:   result := sum * 2
        live-out result
