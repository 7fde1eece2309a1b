-- One commit, whole or not at all. The fixed ARGV are followed by five lists, each led by its length: the blobs to
-- hold, the feed entry's fields, the keys to delete, the records' keys and values, and the blobs to release.
local lease, room, records, journal, queue, feed, blobs, loose, personal, server = unpack(KEYS, 1, 10)
local token, previous, stamp, head, entry, dropped, queue_from, feed_length, written = unpack(ARGV, 1, 9)
if redis.call("GET", lease) ~= token or redis.call("HGET", room, "stamp") ~= previous then
  return 0
end

local at = 10
local function next_list()
  local first, last = at + 1, at + tonumber(ARGV[at])
  at = last + 1
  return first, last
end
local function call_with_next_list(command)
  local first, last = next_list()
  for from = first, last, 2000 do -- unpack takes only so many
    redis.call(command, records, unpack(ARGV, from, math.min(last, from + 1999)))
  end
end
local function delete_blob(blob)
  redis.call("HDEL", blobs, blob)
  redis.call("ZREM", loose, blob)
  redis.call("SREM", personal, blob)
end

local first_held, last_held = next_list()
for held = first_held, last_held do
  if redis.call("HEXISTS", blobs, ARGV[held]) == 0 then
    return 0
  end
end

-- A full Redis refuses a script's first write and no later one, so the first must be one that takes memory.
redis.call("XADD", feed, "MAXLEN", "~", feed_length, "*", unpack(ARGV, next_list()))
if KEYS[11] then -- a wipe: the room, its records, its journal and its blobs go to these keys
  redis.call("DEL", unpack(KEYS, 11, 14)) -- after a restore, a round can begin twice
  redis.call("COPY", room, KEYS[11])
  for offset, key in ipairs({ records, journal }) do
    if redis.call("EXISTS", key) == 1 then
      redis.call("RENAME", key, KEYS[11 + offset])
    end
  end
  for _, blob in ipairs(redis.call("SMEMBERS", personal)) do
    delete_blob(blob)
  end
  redis.call("COPY", blobs, KEYS[14])
  for _, blob in ipairs(redis.call("ZRANGE", loose, 0, -1)) do
    redis.call("HDEL", KEYS[14], blob)
  end
end
redis.call("HSET", room, "stamp", stamp, "head", head)
-- One key has the time of the latest write to any room. Times have one length, so they compare as text.
if redis.call("EXISTS", server) == 1 and written > (redis.call("HGET", server, "written") or "") then
  redis.call("HSET", server, "written", written)
end
call_with_next_list("HDEL")
call_with_next_list("HSET")
for held = first_held, last_held do
  redis.call("ZREM", loose, ARGV[held])
end
local first_released, last_released = next_list()
for released = first_released, last_released do
  delete_blob(ARGV[released])
end
if entry ~= "" then
  redis.call("RPUSH", journal, entry)
end
if dropped ~= "0" then
  redis.call("LTRIM", journal, dropped, -1)
end
redis.call("HSET", room, "sizes", redis.call("HLEN", records) .. " " .. redis.call("LLEN", journal)) -- for prepare.lua
if queue_from ~= "" then
  redis.call("XTRIM", queue, "MINID", queue_from)
end
return 1
