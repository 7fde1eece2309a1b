-- Put the first room in a new format, keeping the old under the last three KEYS. Returns 0 if a ticker is at work.
-- ARGV: the stamp that was read, the new format, stamp and head, and then the records' keys and values.
local lease, room, records, journal, queue, feed = unpack(KEYS, 1, 6)
if redis.call("HGET", room, "format") == ARGV[2] then
  return 1
end
if redis.call("EXISTS", lease) == 1 or redis.call("HGET", room, "stamp") ~= ARGV[1] then
  return 0
end

-- A full Redis refuses a script's first write and no later one, so the first must be one that takes memory.
for offset, key in ipairs({ room, records, journal }) do
  redis.call("COPY", key, KEYS[6 + offset], "REPLACE")
end
redis.call("DEL", records, journal, queue, feed) -- no call that is still queued has been answered
for from = 5, #ARGV, 2000 do -- unpack takes only so many
  redis.call("HSET", records, unpack(ARGV, from, math.min(#ARGV, from + 1999)))
end
redis.call("HSET", room, "format", ARGV[2], "stamp", ARGV[3], "head", ARGV[4], "sizes", (#ARGV - 4) / 2 .. " 0")
return 1
