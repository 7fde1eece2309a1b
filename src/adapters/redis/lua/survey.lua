-- Count this ticker in, and return its share and the awake rooms that have no leader.
-- ARGV: the ticker, for how many ms it counts, what a lease's key has before and after the code,
-- and then the id and the lease's key of each room that is always awake.
local awake, tickers = unpack(KEYS)
local leases = {}
for at = 5, #ARGV, 2 do
  leases[ARGV[at]] = ARGV[at + 1]
  redis.call("SADD", awake, ARGV[at])
end

local rooms, unled = redis.call("SMEMBERS", awake), {}
for _, room in ipairs(rooms) do
  if redis.call("EXISTS", leases[room] or ARGV[3] .. room .. ARGV[4]) == 0 then
    unled[#unled + 1] = room
  end
end
if #rooms <= 1 then
  return { #rooms, unled } -- there is nothing to share, so a server with one room writes nothing here
end

local time = redis.call("TIME")
local now = time[1] * 1000 + math.floor(time[2] / 1000)
redis.call("ZADD", tickers, now, ARGV[1])
redis.call("ZREMRANGEBYSCORE", tickers, "-inf", now - ARGV[2])
return { math.ceil(#rooms / redis.call("ZCARD", tickers)), unled }
