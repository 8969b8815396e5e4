-- Applies one change to a community, checking everything before the first write.
--
-- KEYS: the community's hash, its recent actions, its board index, its partition's due queue, then the
--       boards to drop, then the board of each score.
-- ARGV: the version loaded, the next version ("" to leave the community uncreated), the action id ("" for
--       none), the index of the last action to remember, the numbers of records, drops, scores and timers,
--       the channel for news of timers, the partition, the channel for news of changes, what to say there
--       ("" for nothing), the earliest time that a timer is set to ("-inf" for none); then key, value (""
--       deletes) for each record; name for each drop; board, op, member, points for each score; and job,
--       due time in ms ("" removes) for each timer.
-- Returns "ok", "duplicate" or "conflict".
local hash, actions, index, due = KEYS[1], KEYS[2], KEYS[3], KEYS[4]
local action = ARGV[3]
local records, drops, scores, timers = tonumber(ARGV[5]), tonumber(ARGV[6]), tonumber(ARGV[7]), tonumber(ARGV[8])

local version = redis.call('HGET', hash, '#version') or '0'
if version == ARGV[2] then
  return 'ok'
end
if action ~= '' and redis.call('LPOS', actions, action) then
  return 'duplicate'
end
if version ~= ARGV[1] then
  return 'conflict'
end

local at = 14
local fields, count = {'#version', ARGV[2]}, 2
local deleted = {}
for _ = 1, records do
  if ARGV[at + 1] == '' then
    deleted[#deleted + 1] = ARGV[at]
  else
    fields[count + 1], fields[count + 2] = ARGV[at], ARGV[at + 1]
    count = count + 2
  end
  at = at + 2
end

-- A forbidden command would stop the script halfway, and Redis does not roll back. Redis has checked the keys
-- already. A change that creates nothing, as a probe does, is checked for every command and so vouches for them all.
local may, probes = redis.acl_check_cmd, ARGV[2] == ''
local function forbidden(needed, write)
  return may and (needed or probes) and not may(write, hash, hash, hash) and write
end
local write = forbidden(false, 'HSET') or forbidden(#deleted > 0, 'HDEL')
  or forbidden(action ~= '', 'LPUSH') or forbidden(action ~= '', 'LTRIM')
  or forbidden(drops > 0, 'UNLINK') or forbidden(drops > 0, 'SREM')
  or forbidden(scores > 0, 'SADD') or forbidden(scores > 0, 'ZINCRBY')
  or forbidden(scores + timers > 0, 'ZADD') or forbidden(scores + timers > 0, 'ZREM')
if write then
  return redis.error_reply('NOPERM this user may not run ' .. write)
end
-- So would a key of the wrong type.
if drops + scores > 0 then
  redis.call('SCARD', index)
end
-- A board that has members is in the index already.
local indexed = {}
for i = 5 + drops, #KEYS do
  if indexed[KEYS[i]] == nil then
    indexed[KEYS[i]] = redis.call('ZCARD', KEYS[i]) > 0
  end
end
-- The other processes need news only of a timer that is first in its queue. They look again when the first falls due.
local first = timers > 0 and redis.call('ZCOUNT', due, '-inf', ARGV[13]) == 0 and ARGV[13] ~= '-inf'

-- Redis refuses a script for lack of memory only at its first write that can grow, so that one comes first.
if ARGV[2] ~= '' then
  -- Lua can pass only so many arguments at once.
  for from = 1, count, 1000 do
    redis.call('HSET', hash, unpack(fields, from, math.min(from + 999, count)))
  end
  if action ~= '' and redis.call('LPUSH', actions, action) > tonumber(ARGV[4]) then
    redis.call('LTRIM', actions, 0, ARGV[4])
  end
end
for i = 1, #deleted do
  redis.call('HDEL', hash, deleted[i])
end
for i = 1, drops do
  redis.call('UNLINK', KEYS[4 + i])
  redis.call('SREM', index, ARGV[at])
  indexed[KEYS[4 + i]] = false
  at = at + 1
end
for i = 1, scores do
  local board, op, member, points = KEYS[4 + drops + i], ARGV[at + 1], ARGV[at + 2], ARGV[at + 3]
  if op == 'remove' then
    redis.call('ZREM', board, member)
  elseif op == 'add' then
    redis.call('ZINCRBY', board, points, member)
  else
    redis.call('ZADD', board, points, member)
  end
  if op ~= 'remove' and not indexed[board] then
    redis.call('SADD', index, ARGV[at])
    indexed[board] = true
  end
  at = at + 4
end
for _ = 1, timers do
  if ARGV[at + 1] == '' then
    redis.call('ZREM', due, ARGV[at])
  else
    redis.call('ZADD', due, ARGV[at + 1], ARGV[at])
  end
  at = at + 2
end
-- Where publishing is forbidden the processes poll instead, so that must not fail the commit.
if first then
  redis.pcall('PUBLISH', ARGV[9], ARGV[10])
end
if ARGV[12] ~= '' then
  redis.pcall('PUBLISH', ARGV[11], ARGV[12])
end
return 'ok'
