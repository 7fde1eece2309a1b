-- Queue a batch unless the queue is full. ARGV: batch, most batches, and the room's code if it has one.
local queue, room, awake, wakes = unpack(KEYS)
local code = ARGV[3]
if redis.call("XLEN", queue) >= tonumber(ARGV[2]) or (code and redis.call("EXISTS", room) == 0) then
  return 0
end
redis.call("XADD", queue, "*", "batch", ARGV[1])
if code and redis.call("SADD", awake, code) == 1 then
  redis.call("XADD", wakes, "MAXLEN", 1, "*", "room", code)
end
return 1
