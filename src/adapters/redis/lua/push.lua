-- Queue a batch and wake its room, unless the queue is full or the room is gone. ARGV: batch, most batches, room's id.
local queue, room, awake, wakes = unpack(KEYS)
if redis.call("XLEN", queue) >= tonumber(ARGV[2]) or redis.call("EXISTS", room) == 0 then
  return 0
end
redis.call("XADD", queue, "*", "batch", ARGV[1])
if redis.call("SADD", awake, ARGV[3]) == 1 then
  redis.call("XADD", wakes, "MAXLEN", 1, "*", "room", ARGV[3])
end
return 1
