-- Queue a batch unless the queue is full. ARGV: batch, most batches.
if redis.call("XLEN", KEYS[1]) >= tonumber(ARGV[2]) then
  return 0
end
redis.call("XADD", KEYS[1], "*", "batch", ARGV[1])
return 1
