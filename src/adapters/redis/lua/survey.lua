-- Count this ticker in, and return its share and the awake rooms that have no leader.
-- ARGV: the ticker, for how many ms it counts, and what a lease's key has before and after the code.
local awake, tickers = unpack(KEYS)
local rooms = redis.call("SMEMBERS", awake)
if #rooms == 0 then
  return { 0, {} } -- so that a server with one room writes nothing here
end
local time = redis.call("TIME")
local now = time[1] * 1000 + math.floor(time[2] / 1000)
redis.call("ZADD", tickers, now, ARGV[1])
redis.call("ZREMRANGEBYSCORE", tickers, "-inf", now - ARGV[2])

local unled = {}
for _, code in ipairs(rooms) do
  if redis.call("EXISTS", ARGV[3] .. code .. ARGV[4]) == 0 then
    unled[#unled + 1] = code
  end
end
return { math.ceil(#rooms / redis.call("ZCARD", tickers)), unled }
