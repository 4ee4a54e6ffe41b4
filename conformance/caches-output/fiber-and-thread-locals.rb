thread = Thread.current
thread[:user] = "ann"
thread.thread_variable_set(:locale, :fr)
p thread[:locale], thread.thread_variable_get(:user)
p Fiber.new { [thread[:user], thread.thread_variable_get(:locale)] }.resume
p Enumerator.new { |out| out << thread[:user] }.then { |items| [items.first, items.next] }
thread[:user] = nil
p thread.fetch(:user, "nobody")

Fiber[:request] = 1
Fiber.new { p Fiber[:request]; Fiber[:request] = 2 }.resume
Fiber.new(storage: { request: 3 }) { p Fiber[:request] }.resume
p Fiber[:request]

lock = Mutex.new
lock.synchronize { p lock.owned?, Fiber.new { lock.owned? }.resume }
begin
  lock.unlock
rescue ThreadError => e
  p e
end

worker = Thread.new { Thread.current[:done] = Fiber[:request]; sleep 0.2 }
p worker.join(0.02), worker.join.equal?(worker), worker[:done], thread[:done]
p Queue.new.pop(timeout: 0.01)
