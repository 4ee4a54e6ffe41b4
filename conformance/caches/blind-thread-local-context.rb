module Current
  class << self
    %i[user locale].each do |name|
      define_method(name) { Thread.current[name] }
      define_method(:"#{name}=") { |v| Thread.current[name] = v }
    end

    def with(**values)
      old = values.to_h { |k, _| [k, send(k)] }
      values.each { |k, v| send(:"#{k}=", v) }
      yield
    ensure
      old.each { |k, v| send(:"#{k}=", v) }
    end
  end
end

LOCK = Mutex.new
def greet = LOCK.synchronize { "#{Current.locale == :fr ? 'Bonjour' : 'Hello'} #{Current.user || 'stranger'}" }

puts greet
Current.with(user: "Zoé", locale: :fr) do
  puts greet
  puts Fiber.new { greet }.resume
  Current.with(locale: :en) { puts greet }
end
puts greet
