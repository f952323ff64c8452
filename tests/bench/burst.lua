-- For wrk: posts the body in the first file with the job ids 1, 2, ..., signed by the lines of the second.
local before, after, signatures, sent = nil, nil, {}, 0

function init(files)
  before, after = io.open(files[1]):read("*a"):match("^(.*){job}(.*)$")
  for line in io.lines(files[2]) do signatures[#signatures + 1] = line end
end

function request()
  sent = sent + 1
  return ("POST /webhook HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    .. "X-GitHub-Event: workflow_job\r\nX-Hub-Signature-256: " .. signatures[sent]
    .. "\r\nContent-Length: " .. #before + #tostring(sent) + #after .. "\r\n\r\n" .. before .. sent .. after)
end

function done(summary, latency)
  local errors = 0
  for _, count in pairs(summary.errors) do errors = errors + count end
  print(summary.requests, errors, summary.duration, latency:percentile(99))
end
