-- Unless a batch waits, mark the room asleep and free its streams. ARGV: code.
local queue, feed, awake = unpack(KEYS)
if redis.call("XLEN", queue) == 0 then
  redis.call("SREM", awake, ARGV[1])
  redis.call("DEL", queue, feed)
end
