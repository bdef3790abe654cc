tigerc profile 1
function main 189602eaf2b8c80f entered 1
  12:3 true 1 false 0
  12:7 true 8 false 0
  13:10 true 3 false 6
  13:22 true 1 false 2
  13:60 true 1 false 7
  14:9 true 3 false 1
function fib eb74031c0fe5015 entered 29
  8:36 true 16 false 13
function unused 3e372289814b912a entered 0
  9:39 true 0 false 0
end
