module Decorators
  def retryable(times) = @pending = times

  def method_added(name)
    super
    return unless (times = @pending)
    @pending = nil
    original = instance_method(name)
    define_method(name) do |*args|
      attempts = 0
      begin
        attempts += 1
        original.bind(self).call(*args)
      rescue IOError => e
        puts "attempt #{attempts}: #{e.message}"
        retry if attempts < times
        raise Client::GaveUp, "after #{attempts} tries"
      end
    end
  end
end

class Client
  GaveUp = Class.new(StandardError)
  extend Decorators

  def initialize(failures) = @failures = failures

  retryable 3
  def fetch(path)
    raise IOError, "timeout on #{path}" if (@failures -= 1) >= 0
    "200 #{path}"
  end
end

puts Client.new(2).fetch("/a")
begin
  Client.new(5).fetch("/b")
rescue Client::GaveUp => e
  p e, e.cause
end
