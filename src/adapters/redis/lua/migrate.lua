-- Put every room's draft in its place, and keep the old keys. Returns 0, with nothing done, if a ticker is at work.
-- ARGV: the new format, the name of the drafts, the name for the old keys, how many rooms the directory had, and then
-- for each room what its keys begin with and the stamp that its draft was made from.
local server, directory = unpack(KEYS)
local format, draft, kept = ARGV[1], ARGV[2] .. ":", ARGV[3] .. ":"
if redis.call("HGET", server, "format") == format then -- by another process, just now
  return 1
end
if redis.call("HLEN", directory) ~= tonumber(ARGV[4]) then
  return 0
end
for at = 5, #ARGV, 2 do
  local keys = ARGV[at]
  local is_led = redis.call("EXISTS", keys .. "lease") == 1
  local has_draft = redis.call("EXISTS", keys .. draft .. "room") == 1
  if is_led or not has_draft or redis.call("HGET", keys .. "room", "stamp") ~= ARGV[at + 1] then
    return 0
  end
end

local function move(from, to)
  if redis.call("EXISTS", from) == 1 then
    redis.call("RENAME", from, to)
  end
end

for at = 5, #ARGV, 2 do
  local keys = ARGV[at]
  -- A full Redis refuses a script's first write and no later one, so the first must be one that takes memory.
  redis.call("COPY", keys .. "room", keys .. kept .. "room", "REPLACE")
  redis.call("HSET", keys .. "room", unpack(redis.call("HGETALL", keys .. draft .. "room")))
  redis.call("DEL", keys .. "queue", keys .. "feed") -- no call that is still queued has been answered
  for _, part in ipairs({ "records", "journal", "blobs" }) do
    redis.call("DEL", keys .. kept .. part)
    move(keys .. part, keys .. kept .. part)
    move(keys .. draft .. part, keys .. part)
  end
end
return 1
