-- Add loose blobs within a quota. Returns 1, or 0 if they would pass it, or -1 if there is no such room.
-- ARGV: the room, its most bytes, the most that it shares (or nothing), the time, and then each id, data and personal.
local room, blobs, loose, personal, with_loose, peaks = unpack(KEYS)
local id, most, shared, now = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3]), ARGV[4]
if redis.call("EXISTS", room) == 0 then
  return -1
end

local size, new = 0, {}
for _, blob in ipairs(redis.call("HKEYS", blobs)) do
  size = size + redis.call("HSTRLEN", blobs, blob)
end
for at = 5, #ARGV, 3 do
  if redis.call("HEXISTS", blobs, ARGV[at]) == 0 then
    size, new[#new + 1] = size + #ARGV[at + 1], at
  end
end
if #new > 0 and size > most then
  return 0
end
local peak = tonumber(redis.call("HGET", peaks, id) or 0)
if #new > 0 and shared and size > peak then
  local total = size - peak
  for _, other in ipairs(redis.call("HVALS", peaks)) do
    total = total + other
  end
  if total > shared then
    return 0
  end
  redis.call("HSET", peaks, id, size)
end

redis.call("SADD", with_loose, id)
for _, at in ipairs(new) do
  redis.call("HSET", blobs, ARGV[at], ARGV[at + 1])
  redis.call("ZADD", loose, now, ARGV[at])
  if ARGV[at + 2] == "1" then
    redis.call("SADD", personal, ARGV[at])
  end
end
for at = 5, #ARGV, 3 do
  redis.call("ZADD", loose, "XX", now, ARGV[at])
end
return 1
