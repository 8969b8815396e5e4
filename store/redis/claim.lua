-- Leases the due jobs of one partition.
--
-- KEYS: the partition's due queue.
-- ARGV: now in ms, the end of the lease in ms, the most jobs to take.
-- Returns the jobs taken.
local jobs = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'LIMIT', 0, ARGV[3])
for _, job in ipairs(jobs) do
  redis.call('ZADD', KEYS[1], ARGV[2], job)
end
return jobs
