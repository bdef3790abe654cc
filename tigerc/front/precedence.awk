# precedence.awk - turns Bison's report on parser.y into the rows of a table in parse_trace.c.
# The parser's own tables no longer show where there was a conflict.

function quoted(text) {
  gsub(/"/, "\\\"", text)
  return "\"" text "\""
}

/^Grammar/ { in_grammar = 1 }
/^Terminals,/ { in_grammar = 0 }

#   9 exp: exp "*" exp
#  10    | exp "/" exp
in_grammar && $1 ~ /^[0-9]+$/ {
  if ($2 != "|")
    name = substr($2, 1, length($2) - 1)
  left[$1] = name
  right[$1] = $3
  for (i = 4; i <= NF; i++)
    right[$1] = right[$1] " " $i
}

# Conflict between rule 9 and token "+" resolved as reduce ("+" < "*").
/^ *Conflict between rule/ && !seen[$4, $7]++ {
  if (/%left/)
    reason = "LEFT"
  else if (/%right/)
    reason = "RIGHT"
  else if (/%nonassoc/)
    reason = "NONASSOC"
  else
    reason = $10 == "shift" ? "HIGHER" : "LOWER"
  print "{" quoted(left[$4]) ", " quoted(right[$4]) ", " $7 ", " reason "},"
}
