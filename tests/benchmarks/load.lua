-- For wrk: post the bodies in a file in turn, each with a seed of its own.
local bodies, prefix, sent = {}, "", 0

function init(args)
  for line in io.lines(args[1]) do
    bodies[#bodies + 1] = line:sub(2)
  end
  prefix = args[2]
end

function request()
  sent = sent + 1
  local body = '{"seed": "' .. prefix .. sent .. '", ' .. bodies[sent % #bodies + 1]
  return wrk.format("POST", nil, { ["Content-Type"] = "application/json" }, body)
end

function done(summary, latency)
  local errors = summary.errors
  local failures = errors.connect + errors.read + errors.write + errors.status + errors.timeout
  print(summary.requests / summary.duration * 1e6 .. " " .. latency:percentile(99) / 1000 .. " " .. failures)
end
