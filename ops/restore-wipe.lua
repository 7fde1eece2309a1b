-- Put back the room and the gardens as they were before a wipe. Stop every Hellowin process first.
--   redis-cli --eval restore-wipe.lua , N      (N as in the keys hellowin:before-round-N:*)
-- What it replaces is kept as <key>:before-restore.
local backup = "hellowin:before-round-" .. tostring(ARGV[1]) .. ":"
local head = redis.call("HGET", backup .. "room", "head")
if not head then
  return redis.error_reply("ERR there is no " .. backup .. "room; nothing was changed")
end
if redis.call("EXISTS", "hellowin:lease") == 1 then
  return redis.error_reply("ERR a ticker still leads; stop Hellowin and wait 2 s")
end
local epoch = cmsgpack.unpack(head).core.wipes

local function restore(key, copy)
  if redis.call("EXISTS", key) == 1 then
    redis.call("RENAME", key, key .. ":before-restore")
  end
  redis.call("COPY", copy, key)
end

for _, name in ipairs({ "room", "records", "journal" }) do
  restore("hellowin:" .. name, backup .. name)
end
for _, name in ipairs({ "versions", "data", "backlog", "outbox", "failed" }) do
  restore("hellowin:gardens:" .. name, "hellowin:gardens:" .. name .. ":backup:" .. epoch)
end
redis.call("HSET", "hellowin:gardens:notes", "epoch", epoch)
redis.call("DEL", "hellowin:queue", "hellowin:feed")
return redis.status_reply("restored")
